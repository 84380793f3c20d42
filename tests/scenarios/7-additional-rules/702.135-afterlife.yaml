title: Afterlife leaves Spirits
players:
  Alice: {battlefield: [Debtors' Transport, 2 Mountain], hand: [Shock, Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Debtors' Transport]}
  - resolve: all
  - {cast: Shock, targets: [Debtors' Transport]}
  - resolve: all
  - expect: {Alice: {battlefield: {Spirit: 2}}, Spirit: {colors: WB, has: flying}}

title: All damage withers
players:
  Alice: {battlefield: [Everlasting Torment, Mountain], hand: [Shock]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Shock, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Craw Wurm: {pt: 4/2, damage: 0}}

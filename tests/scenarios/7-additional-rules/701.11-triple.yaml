title: Tripling adds twice the power and toughness
players:
  Alice: {battlefield: [8 Forest, Craw Wurm], hand: [Tifa's Limit Break]}
  Bob: {}
script:
  - {cast: Tifa's Limit Break, modes: [3], targets: [Craw Wurm]}
  - resolve: all
  - expect: {Craw Wurm: {pt: 18/12}}

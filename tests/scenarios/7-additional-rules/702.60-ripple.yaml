title: Ripple casts namesakes, which ripple again
players:
  Alice:
    battlefield: [2 Wastes, Plains]
    hand: [Surging Sentinels]
    library: [Surging Sentinels, 3 Forest, Surging Sentinels]
  Bob: {}
script:
  - cast: Surging Sentinels
  - resolve: all
  - expect: {Alice: {battlefield: {Surging Sentinels: 3}, library: 43}}

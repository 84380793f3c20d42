title: Foraging takes three cards or a Food
players:
  Alice:
    battlefield: [{token: Food}, 6 Wastes, 2 Forest]
    hand: [2 Treetop Sentries]
    graveyard: [2 Forest]
  Bob: {}
script:
  - cast: Treetop Sentries
  - resolve: all
  - cast: Treetop Sentries
  - resolve: all
  - expect: {Alice: {hand: 1, graveyard: 2, battlefield: {Food: 0}}}

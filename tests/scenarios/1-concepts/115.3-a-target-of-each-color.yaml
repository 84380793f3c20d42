title: A card of two colors is the target for only one of them
players:
  Alice: {hand: [All Suns' Dawn], graveyard: [2 Lightning Helix, Watchwolf], mana: GGGGG}
  Bob: {}
script:
  - {cast: All Suns' Dawn, targets: [Watchwolf, Watchwolf], refused: true}
  - {cast: All Suns' Dawn, targets: [Lightning Helix, Lightning Helix, Watchwolf]}
  - resolve: all
  - expect: {Alice: {hand: 3}}

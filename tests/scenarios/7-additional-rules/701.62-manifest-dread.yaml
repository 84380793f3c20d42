title: Manifesting dread keeps one of two
players:
  Alice:
    battlefield: [Wastes, Forest]
    hand: [Manifest Dread]
    library: [Lightning Bolt, {card: Hill Giant, as: giant}]
  Bob: {}
script:
  - cast: Manifest Dread
  - choose: giant
  - resolve: all
  - expect: {giant: {pt: 2/2, is: face down}, Alice: {graveyard: {Lightning Bolt: 1}}}

title: Casualty needs enough power, and its copy has the same X
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, 2 Wastes, 2 Swamp], hand: [Cut of the Profits]}
  Bob: {}
script:
  - {cast: Cut of the Profits, x: 2, with: casualty}
  - {choose: Grizzly Bears, refused: true}
  - resolve: all
  - expect: {Alice: {hand: 4, life: 16, graveyard: {Hill Giant: 1}}}

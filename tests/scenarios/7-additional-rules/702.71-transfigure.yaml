title: Transfigure finds a creature of the same mana value
players:
  Alice: {battlefield: [3 Swamp, Fleshwrither], library: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - activate: Fleshwrither
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}, graveyard: 1}, cites: ["702.71"]}

title: A color that is tied for most common counts, and a rarer one doesn't
players:
  Alice: {battlefield: [4 Island, Air Elemental], hand: [2 Barrin's Unmaking]}
  Bob: {battlefield: [Grizzly Bears, Giant Spider, Hill Giant, Gray Ogre]}
script:
  - {cast: Barrin's Unmaking, targets: [Air Elemental]}
  - resolve: all
  - {cast: Barrin's Unmaking, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {battlefield: {Air Elemental: 1}}, Bob: {hand: {Hill Giant: 1}}}

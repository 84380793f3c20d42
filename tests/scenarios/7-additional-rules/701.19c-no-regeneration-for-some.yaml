title: Of the lands that are destroyed, only the creatures can't be regenerated
players:
  Alice: {battlefield: [6 Plains], hand: [Catastrophe]}
  Bob: {battlefield: [Dryad Arbor, Mountain, 4 Forest, Grizzly Bears], hand: [2 Reknit]}
script:
  - cast: Catastrophe
  - {cast: Reknit, by: Bob, targets: [Dryad Arbor]}
  - {cast: Reknit, by: Bob, targets: [Mountain]}
  - resolve: all
  - choose: all lands
  - expect: {Bob: {battlefield: {Dryad Arbor: 0, Forest: 0, Mountain: 1, Grizzly Bears: 1}}}
---
title: The kind of which there are none may be chosen
players:
  Alice: {battlefield: [6 Plains], hand: [Catastrophe]}
  Bob: {}
script:
  - cast: Catastrophe
  - resolve: all
  - choose: all creatures
  - expect: {Alice: {battlefield: {Plains: 6}}}

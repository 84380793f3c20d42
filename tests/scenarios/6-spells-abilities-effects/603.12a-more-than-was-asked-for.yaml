title: Craig Boone's reflexive ability triggers once for every two quest counters that he gets
players:
  Alice: {battlefield: ["Craig Boone, Novac Guard", Grizzly Bears, Doubling Season]}
  Bob: {}
script:
  - attack: ["Craig Boone, Novac Guard", Grizzly Bears]
  - resolve: 1
  - expect: {stack: 2}
---
title: Twice the tokens are two creations for a reflexive ability, and tokens of another kind are none
players:
  Alice: {battlefield: [Parallel Lives, Peregrin Took, 3 Island], hand: [Faebloom Trick]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Faebloom Trick}
  - resolve: 1
  - expect: {stack: 2}

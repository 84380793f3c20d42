title: The sentence after earthbending is followed now, not when the land dies
players:
  Alice: {battlefield: [4 Plains, Grizzly Bears], hand: [Earthshape]}
  Bob: {}
script:
  - {cast: Earthshape, targets: [Plains]}
  - resolve: all
  - expect: {Grizzly Bears: {has: [hexproof]}}
---
title: An earthbent land comes back tapped, as a plain land
players:
  Alice: {battlefield: [Plains, 4 Wastes, 2 Swamp, Forest], hand: [Earthbending Lesson, Murder]}
  Bob: {}
script:
  - {cast: Earthbending Lesson, targets: [Plains]}
  - resolve: all
  - expect: {Plains: {pt: 4/4, has: haste}}
  - {cast: Murder, targets: [Plains]}
  - resolve: all
  - expect: {Plains: {tapped: true, is_not: creature}}

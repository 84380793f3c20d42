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
---
title: Earthbending triggers as it is done, and not when the land returns
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Earthbend 1.
      {0}: Destroy target creature.
      Whenever you earthbend, you gain 1 life.
players:
  Alice: {battlefield: [Workbench, Forest]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1, targets: [Forest]}
  - resolve: all
  - expect: {Alice: {life: 21}}
  - {activate: Workbench, ability: 2, targets: [Forest]}
  - resolve: all
  - expect: {Alice: {life: 21}, Forest: {tapped: true}}

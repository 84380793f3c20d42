title: 602.3a The chosen opponent chooses a creature of their own
players:
  Alice: {battlefield: [Arena, 3 Forest, Craw Wurm]}
  Bob: {battlefield: [Runeclaw Bear]}
  Carol: {battlefield: [Gray Ogre]}
script:
  - activate: Arena
  - choose: Craw Wurm
  - choose: Carol
  - resolve: all
  - expect: {Carol: {graveyard: 1}, Bob: {graveyard: 0}}
---
title: 608.2b The target is illegal once another opponent controls it
cards:
  - name: Grab
    cost: "{0}"
    type: Instant
    text: |-
      Gain control of target creature.
players:
  Alice: {battlefield: [5 Plains], hand: [Evangelize]}
  Bob: {battlefield: [Runeclaw Bear]}
  Carol: {hand: [Grab]}
script:
  - cast: Evangelize
  - {cast: Grab, by: Carol, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Runeclaw Bear: {controller: Carol}}

title: A permanent stays monstrous without its counters, and a copy of it is not
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Remove all counters from target creature.
      {0}: Create a token that's a copy of target creature.
  - name: Ogre Brute
    cost: "{1}"
    type: Creature — Ogre
    pt: 3/3
    text: |-
      {0}: Monstrosity 2.
players:
  Alice: {battlefield: [Workbench, Ogre Brute]}
  Bob: {}
script:
  - {activate: Ogre Brute}
  - resolve: all
  - {activate: Workbench, ability: 1, targets: [Ogre Brute]}
  - resolve: all
  - {activate: Ogre Brute}
  - resolve: all
  - expect: {Ogre Brute: {pt: 3/3, is: [monstrous]}}
  - {activate: Workbench, ability: 2, targets: [Ogre Brute]}
  - resolve: all
  - expect: {Ogre Brute: {is: [token], is_not: [monstrous]}}
---
title: The X of monstrosity is the X of its trigger
players:
  Alice: {battlefield: [Hydra Broodmaster, 5 Forest]}
  Bob: {}
script:
  - {activate: Hydra Broodmaster, x: 2}
  - resolve: all
  - expect: {Alice: {battlefield: {Hydra Token: 2}}, Hydra Token: {pt: 2/2}, Hydra Broodmaster: {pt: 9/9}}
---
title: Vitality Hunter has as many targets as its X
players:
  Alice: {battlefield: [Vitality Hunter, Grizzly Bears, Hill Giant, 3 Plains]}
  Bob: {}
script:
  - {activate: Vitality Hunter, x: 1}
  - resolve: all
  - {choose: [Grizzly Bears, Hill Giant], refused: true}
  - choose: [Hill Giant]
  - expect: {Hill Giant: {has: [lifelink]}, Grizzly Bears: {lacks: [lifelink]}}

title: An Incubator transforms once, with its counters
players:
  Alice: {battlefield: [6 Wastes, Island], hand: [Eyes of Gitaxias]}
  Bob: {}
script:
  - cast: Eyes of Gitaxias
  - resolve: all
  - activate: Incubator
  - activate: Incubator
  - resolve: all
  - expect: {Phyrexian: {pt: 3/3, is: artifact}}
---
title: An Incubator's back is a Phyrexian artifact creature
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Incubate 3.
players:
  Alice: {battlefield: [Workbench], mana: CC}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Incubator: {is: [artifact], is_not: [creature]}}
  - activate: Incubator
  - resolve: all
  - expect: {Phyrexian Token: {pt: 3/3, is: [artifact, creature, Phyrexian], colors: ""}}

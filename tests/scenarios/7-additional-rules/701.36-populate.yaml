title: Populating copies a creature token without its counters
players:
  Alice:
    battlefield: [Song of the Worldsoul, {token: 3/3 green Beast creature, counters: {+1/+1: 2}}, {token: Treasure}]
    hand: [Ornithopter]
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: {Beast: 2, Treasure: 1}}, Beast: {pt: 3/3}}
---
title: With no creature token of one's own, populating makes nothing
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Populate.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears, {token: Treasure}]}
  Bob: {battlefield: [{token: 1/1 white Soldier creature}]}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {battlefield: 3}}

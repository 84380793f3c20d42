title: Evolve compares again as it resolves
players:
  Alice:
    battlefield: [Adaptive Snapjaw, 6 Wastes, 4 Forest]
    hand: [Call of the Herd, Bestial Menace, Grizzly Bears]
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Adaptive Snapjaw: {counters: {+1/+1: 0}}}
  - cast: Call of the Herd
  - resolve: all
  - expect: {Adaptive Snapjaw: {counters: {+1/+1: 1}}}
  - cast: Bestial Menace
  - resolve: all
  - expect: {Adaptive Snapjaw: {counters: {+1/+1: 1}}}
---
title: Evolve uses the last size of a creature that has gone
players:
  Alice: {battlefield: [Adaptive Snapjaw, 3 Wastes, 2 Mountain], hand: [Hill Giant, Lightning Bolt]}
  Bob: {}
script:
  - cast: Hill Giant
  - resolve: 1
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: {Adaptive Snapjaw: {counters: {+1/+1: 1}}}

title: 702.184c (1) A static ability can make station count toughness
players:
  Alice: {battlefield: [Tapestry Warden, Wall of Omens, Wurmwall Sweeper]}
  Bob: {}
script:
  - activate: Wurmwall Sweeper
  - choose: Wall of Omens
  - resolve: all
  - expect: {Wurmwall Sweeper: {counters: {charge: 4}}}
---
title: Station is at sorcery speed, and counts the power of another creature as it resolves
players:
  Alice: {battlefield: [Wurmwall Sweeper, 2 Grizzly Bears], mana: G, hand: [Giant Growth]}
  Bob: {}
script:
  - activate: Wurmwall Sweeper
  - {activate: Wurmwall Sweeper, refused: true}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Wurmwall Sweeper: {counters: {charge: 5}}}

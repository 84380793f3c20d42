title: Modular hands on every counter that it died with
players:
  Alice:
    battlefield: [Arcbound Bruiser, Darksteel Colossus, 3 Wastes, 2 Swamp]
    hand: [Black Sun's Zenith]
  Bob: {}
script:
  - {cast: Black Sun's Zenith, x: 3}
  - resolve: all
  - expect: {Darksteel Colossus: {pt: 11/11}}
---
title: Modular may take its number from sunburst
players:
  Alice:
    battlefield: [Ornithopter, 4 Wastes, Plains, Mountain, Forest]
    hand: [Arcbound Wanderer, Lightning Bolt]
  Bob: {}
script:
  - {cast: Arcbound Wanderer, pay: [Wastes, Wastes, Wastes, Wastes, Forest, Plains]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Arcbound Wanderer]}
  - resolve: all
  - expect: {Ornithopter: {counters: {+1/+1: 2}}}

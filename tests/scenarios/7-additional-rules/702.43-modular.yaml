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
---
title: Modular, soulshift and afterlife trigger once for each instance
cards:
  - {name: Old Soul, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Modular 1, modular 1\nSoulshift 1, soulshift 2\nAfterlife 1, afterlife 2"}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Old Soul, Ornithopter], graveyard: [Lantern Kami, Kami of Ancient Law], hand: [Quick Ruin]}
  Bob: {}
script:
  - {cast: Quick Ruin, targets: [Old Soul]}
  - choose: Lantern Kami
  - choose: Kami of Ancient Law
  - resolve: all
  - expect: {Ornithopter: {pt: 4/6}, Alice: {hand: 2, battlefield: {Spirit: 3}}}

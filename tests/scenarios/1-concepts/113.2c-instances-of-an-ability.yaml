title: Two instances of an ability each trigger once
players:
  Alice: {battlefield: [2 Cursed Wombat, Grizzly Bears, Forest], hand: [Battlegrowth]}
  Bob: {}
script:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/5}}
---
title: A new instance can trigger though an old one has
players:
  Alice: {battlefield: [Cursed Wombat, Grizzly Bears], hand: [2 Battlegrowth, Cloudshift], mana: GGW}
  Bob: {}
script:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cloudshift, targets: [Cursed Wombat]}
  - resolve: all
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 6/6}}
---
title: Each instance does its thing once each turn
cards:
  - {name: Tithe Banner, cost: "{1}", type: Artifact, text: "Creatures you control have \"Whenever you cast a spell, you may gain 1 life. Do this only once each turn.\""}
players:
  Alice: {battlefield: [2 Tithe Banner, Grizzly Bears], hand: [Mox Amber]}
  Bob: {}
script:
  - cast: Mox Amber
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: Each instance counts its own resolutions
cards:
  - {name: Echo Banner, cost: "{1}", type: Artifact, text: "Creatures you control have \"Whenever you cast a spell, scry 1. If this is the second time this ability has resolved this turn, you gain 5 life.\""}
players:
  Alice: {battlefield: [2 Echo Banner, Grizzly Bears], hand: [2 Mox Amber]}
  Bob: {}
script:
  - cast: Mox Amber
  - resolve: all
  - expect: {Alice: {life: 20}}
  - cast: Mox Amber
  - resolve: all
  - expect: {Alice: {life: 30}}
---
title: An ability that triggers once each turn does so from a graveyard too
cards:
  - {name: Grave Tally, cost: "{B}", type: Creature — Spirit, pt: 1/1, text: "Whenever you cast a spell, if this card is in your graveyard, you gain 1 life. This ability triggers only once each turn."}
players:
  Alice: {graveyard: [Grave Tally], hand: [2 Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {life: 21}}

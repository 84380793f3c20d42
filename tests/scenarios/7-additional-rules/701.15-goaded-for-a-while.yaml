title: Tokens that are goaded for the rest of the game must attack another player
players:
  Alice: {battlefield: [4 Mountain], hand: [Life of the Party]}
  Bob: {}
  Carol: {}
script:
  - cast: Life of the Party
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {attack: {Bob's Life of the Party: Alice}, refused: "508.1d"}
  - go_to: {turn: 6, step: main1}
  - {attack: {Carol's Life of the Party: Alice}, refused: "508.1d"}
---
title: The creatures goaded this way are those of every opponent
players:
  Alice: {battlefield: [7 Mountain], hand: [Havoc Eater]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
script:
  - cast: Havoc Eater
  - resolve: all
  - expect: {Havoc Eater: {counters: {+1/+1: 5}}}
---
title: A creature is goaded only while the enchantment remains
players:
  Alice: {battlefield: [2 Mountain], hand: [Hot Pursuit]}
  Bob: {battlefield: [Grizzly Bears, 2 Plains], hand: [Disenchant]}
script:
  - cast: Hot Pursuit
  - go_to: {turn: 2, step: main1}
  - {attack: [], refused: "508.1d"}
  - {cast: Disenchant, by: Bob, targets: [Hot Pursuit]}
  - resolve: all
  - attack: []
---
title: A card with two types that is played as a land makes goaded Birds
players:
  Alice: {battlefield: ["Rendmaw, Creaking Nest"], hand: [Darksteel Citadel]}
  Bob: {}
script:
  - play: Darksteel Citadel
  - go_to: {turn: 2, step: main1}
  - {attack: [], refused: "508.1d"}
---
title: A creature that is lent is goaded and can't be sacrificed
start: upkeep
players:
  Alice: {battlefield: [Ashnod's Altar]}
  Bob: {battlefield: ["Slicer, Hired Muscle"]}
script:
  - resolve: all
  - {activate: Ashnod's Altar, refused: true}
  - {attack: [], refused: "508.1d"}

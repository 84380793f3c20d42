title: That creature is the one the trigger saw, wherever the Equipment is now
players:
  Alice: {battlefield: [Hill Giant, {card: Wooden Stake, attached_to: Hill Giant}, Brass Squire]}
  Bob: {battlefield: [Barony Vampire]}
script:
  - attack: [Hill Giant]
  - block: {Barony Vampire: Hill Giant}
  - {activate: Brass Squire, targets: [Wooden Stake, Brass Squire]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}, Bob: {battlefield: 0}}
---
title: It is the creature that blocked, though the Equipment has moved
cards:
  - {name: Tower Shield, cost: "{1}", type: Artifact — Equipment, text: "Whenever equipped creature blocks, it gets +0/+3 until end of turn."}
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant, {card: Tower Shield, attached_to: Hill Giant}, Brass Squire]}
script:
  - attack: [Grizzly Bears]
  - block: {Hill Giant: Grizzly Bears}
  - {activate: Brass Squire, by: Bob, targets: [Tower Shield, Brass Squire]}
  - resolve: all
  - expect: {Hill Giant: {pt: 3/6}, Brass Squire: {pt: 1/3}}
---
title: It is the creature that became tapped, though the Aura has moved
cards:
  - {name: Brittle Hex, cost: "{1}", type: Enchantment — Aura, text: "Enchant creature\nWhen enchanted creature becomes tapped or is dealt damage, destroy it."}
players:
  Alice: {battlefield: [Llanowar Elves, {card: Brittle Hex, attached_to: Llanowar Elves}, Hill Giant, Island], hand: [Aura Finesse]}
  Bob: {}
script:
  - activate: Llanowar Elves
  - {cast: Aura Finesse, targets: [Brittle Hex, Hill Giant]}
  - resolve: all
  - expect: {Alice: {graveyard: {Llanowar Elves: 1, Hill Giant: 0}}}

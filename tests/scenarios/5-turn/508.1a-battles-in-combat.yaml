title: A battle cannot attack, even as a creature
players:
  Alice: {battlefield: [Invasion of Ikoria, Liquimetal Coating, March of the Machines]}
  Bob: {}
script:
  - {activate: Liquimetal Coating, targets: [Invasion of Ikoria]}
  - {resolve: all}
  - {expect: {Invasion of Ikoria: {is: [creature, battle]}}}
  - {attack: [Invasion of Ikoria], refused: true}
---
title: A battle cannot block, even as a creature
cards:
  - {name: Walking Siege, cost: "{1}", type: Instant, text: "Target permanent becomes a 3/3 creature in addition to its other types until end of turn."}
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Invasion of Ikoria, Island], hand: [Walking Siege]}
script:
  - {cast: Walking Siege, by: Bob, targets: [Invasion of Ikoria]}
  - resolve: all
  - expect: {Invasion of Ikoria: {is: [creature, battle]}}
  - attack: {Grizzly Bears: Bob}
  - {block: {Invasion of Ikoria: Grizzly Bears}, refused: "509.1a"}
---
title: An attacker that becomes a battle is removed from combat
cards:
  - {name: Entrench, cost: "{1}", type: Instant, text: "Target creature becomes a battle in addition to its other types until end of turn."}
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {defense: 2}}, Island], hand: [Entrench]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - {cast: Entrench, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {is_not: [attacking]}, cites: ["506.4"]}

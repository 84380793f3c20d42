title: Skullbriar's counters count in the graveyard, and are not put on it anew
players:
  Alice: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {"+1/+1": 2}}, Doubling Season, 7 Swamp], hand: [Murder, Zombify]}
  Bob: {}
script:
  - {cast: Murder, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - expect: {"Skullbriar, the Walking Grave": {zone: graveyard, pt: 3/3}}
  - {cast: Zombify, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - expect: {"Skullbriar, the Walking Grave": {pt: 3/3}}
---
title: Skullbriar loses its counters in a hand
players:
  Alice: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {"+1/+1": 2}}, Island, Swamp, Forest], hand: [Unsummon]}
  Bob: {}
script:
  - {cast: Unsummon, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - cast: "Skullbriar, the Walking Grave"
  - resolve: all
  - expect: {"Skullbriar, the Walking Grave": {pt: 1/1}}
---
title: Skullbriar keeps its counters through the command zone and the stack
format: commander
players:
  Alice: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {"+1/+1": 2}, commander: true}, 6 Swamp, Forest], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: ["Skullbriar, the Walking Grave"], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - cast: "Skullbriar, the Walking Grave"
  - resolve: all
  - expect: {"Skullbriar, the Walking Grave": {pt: 3/3}}
---
title: Skullbriar loses its counters on leaving a graveyard where it has no abilities
players:
  Alice: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {"+1/+1": 2}}, Yixlid Jailer, 7 Swamp], hand: [Murder, Zombify]}
  Bob: {}
script:
  - {cast: Murder, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - {cast: Zombify, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - expect: {"Skullbriar, the Walking Grave": {pt: 1/1}}

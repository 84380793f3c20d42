title: A counter that cannot be put is not moved
strict: false
players:
  Alice: {battlefield: [Sporeback Troll, 3 Forest], hand: [Tatterkite]}
  Bob: {}
script:
  - cast: Tatterkite
  - resolve: all
  - choose: yes
  - expect: {Sporeback Troll: {pt: 2/2}}
---
title: Graft keeps its counter under Solemnity
players:
  Alice: {battlefield: [{card: Simic Initiate, counters: {+1/+1: 1}}, Solemnity, 2 Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Simic Initiate: {pt: 1/1}, Grizzly Bears: {pt: 2/2}}
---
title: A move that is impossible has not been done
cards:
  - {name: Seed Giver, cost: "{G}", type: Creature — Plant, pt: 1/1, text: "{0}: You may move a +1/+1 counter from this creature onto target creature. If you do, you gain 3 life."}
players:
  Alice: {battlefield: [{card: Seed Giver, counters: {+1/+1: 1}}, Tatterkite]}
  Bob: {}
script:
  - {activate: Seed Giver, targets: [Tatterkite]}
  - resolve: all
  - expect: {Seed Giver: {pt: 2/2}, Alice: {life: 20}}

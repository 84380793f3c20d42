title: A compleated planeswalker paid for with life has less loyalty
players:
  Alice: {battlefield: [Wastes, Plains, Forest], hand: [Ajani, Sleeper Agent]}
  Bob: {}
script:
  - cast: Ajani, Sleeper Agent
  - resolve: all
  - expect: {Ajani, Sleeper Agent: {counters: {loyalty: 2}}, Alice: {life: 18}}
---
title: Compleated may take its counters off after a doubling, and does so only as it enters
players:
  Alice: {battlefield: [Doubling Season], mana: WGC, hand: ["Ajani, Sleeper Agent"]}
  Bob: {}
script:
  - cast: "Ajani, Sleeper Agent"
  - choose: {order: [Doubling Season]}
  - resolve: all
  - expect: {"Ajani, Sleeper Agent": {counters: {loyalty: 6}}}
  - {activate: "Ajani, Sleeper Agent", ability: "+1"}
  - expect: {"Ajani, Sleeper Agent": {counters: {loyalty: 7}}}

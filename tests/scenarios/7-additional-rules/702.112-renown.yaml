title: Renown works once
players:
  Alice: {battlefield: [Stalwart Aven]}
  Bob: {}
script:
  - attack: [Stalwart Aven]
  - go_to: {turn: 3, step: main1}
  - attack: [Stalwart Aven]
  - go_to: main2
  - expect: {Stalwart Aven: {counters: {+1/+1: 1}, is: renowned}, Bob: {life: 17}}
---
title: Double strike gives renown in time for the second blow
players:
  Alice: {battlefield: [{card: Stalwart Aven, counters: {double strike: 1}}]}
  Bob: {}
script:
  - attack: [Stalwart Aven]
  - go_to: main2
  - expect: {Bob: {life: 17}, Stalwart Aven: {counters: {+1/+1: 1}}}

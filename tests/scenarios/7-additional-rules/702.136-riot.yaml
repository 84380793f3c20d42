title: Riot gives lasting haste, or a counter
players:
  Alice:
    battlefield: [10 Wastes, 4 Forest]
    hand: [{card: Wrecking Beast, as: one}, {card: Wrecking Beast, as: two}]
  Bob: {}
script:
  - cast: Wrecking Beast
  - choose: haste
  - resolve: all
  - cast: Wrecking Beast
  - choose: {option: counter}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {one: {has: haste, counters: {+1/+1: 0}}, two: {lacks: haste, counters: {+1/+1: 1}}}
---
title: Two instances of riot work separately, and a granted one works as it enters
players:
  Alice: {battlefield: [Rhythm of the Wild, 5 Wastes, 2 Forest], hand: [Wrecking Beast]}
  Bob: {}
script:
  - cast: Wrecking Beast
  - choose: haste
  - choose: {option: counter}
  - resolve: all
  - expect: {Wrecking Beast: {has: haste, counters: {+1/+1: 1}}}
---
title: A creature with riot that can't get counters has haste
players:
  Alice: {battlefield: [Solemnity], mana: GGGGGGG, hand: [Wrecking Beast]}
  Bob: {}
script:
  - cast: Wrecking Beast
  - resolve: all
  - expect: {Wrecking Beast: {has: haste}}

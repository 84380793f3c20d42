title: Multikicker is not copied with the creature
players:
  Alice: {battlefield: [6 Wastes, Island, 3 Forest], hand: [Gnarlid Pack, {card: Clone, as: twin}]}
  Bob: {}
script:
  - {cast: Gnarlid Pack, with: [multikicker, multikicker]}
  - resolve: all
  - cast: Clone
  - resolve: all
  - expect: {Gnarlid Pack: {counters: {+1/+1: 2}}, twin: {counters: {+1/+1: 0}}}
---
title: Each of two kickers has its own trigger
players:
  Alice: {battlefield: [2 Wastes, Plains, Forest], hand: [Thornscape Battlemage]}
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Thornscape Battlemage
  - choose: no
  - choose: yes
  - resolve: all
  - expect: {Bob: {life: 20, graveyard: 1}}

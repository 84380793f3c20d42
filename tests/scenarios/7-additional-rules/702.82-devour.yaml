title: Devoured creatures die together
players:
  Alice:
    battlefield: [Grizzly Bears, Blood Artist, 3 Wastes, Mountain, Forest]
    hand: [Gorger Wurm]
  Bob: {}
script:
  - cast: Gorger Wurm
  - choose: [Grizzly Bears, Blood Artist]
  - choose: Bob
  - choose: Bob
  - resolve: all
  - expect: {Gorger Wurm: {counters: {+1/+1: 2}}, Bob: {life: 18}}
---
title: Devour may ask for another kind of permanent
players:
  Alice:
    battlefield: [{token: Food, count: 2}, Grizzly Bears, Wastes, Forest]
    hand: [Feasting Hobbit]
  Bob: {}
script:
  - cast: Feasting Hobbit
  - resolve: all
  - expect: {Feasting Hobbit: {counters: {+1/+1: 6}}, Alice: {battlefield: {Grizzly Bears: 1}}}

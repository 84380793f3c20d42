title: A die is rolled for each player being attacked, and only the highest counts
players:
  Alice: {battlefield: [Iron Mastiff, Grizzly Bears]}
  Bob: {}
  Carol: {}
script:
  - attack: {Iron Mastiff: Bob, Grizzly Bears: Carol}
  - choose: {roll: 9}
  - choose: {roll: 11}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 16}, Carol: {life: 20}}
---
title: With no player being attacked there is no roll, and no result
players:
  Alice: {battlefield: [Iron Mastiff]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Iron Mastiff: Jace Beleren}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 20}}

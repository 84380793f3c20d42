title: Rhystic Study draws unless the opponent pays, and even then need not
players:
  Alice: {battlefield: [4 Forest], hand: [3 Llanowar Elves]}
  Bob: {battlefield: [Rhystic Study]}
script:
  - cast: Llanowar Elves
  - resolve: all
  - choose: yes
  - expect: {Alice: {tapped: 2}, Bob: {hand: 0}}
  - cast: Llanowar Elves
  - resolve: all
  - choose: no
  - {choose: no, by: Bob}
  - expect: {Bob: {hand: 0}}
  - cast: Llanowar Elves
  - resolve: 1
  - expect: {Bob: {hand: 1}, stack: [Llanowar Elves]}
---
title: Mystic Remora watches noncreature spells, and its upkeep can't be paid in part
players:
  Alice: {battlefield: [7 Mountain], hand: [2 Shock, Raging Goblin]}
  Bob: {battlefield: [{card: Mystic Remora, counters: {age: 1}}, Island]}
script:
  - cast: Raging Goblin
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - choose: yes
  - expect: {Alice: {tapped: 6}, Bob: {hand: 0}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 1}}
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {graveyard: {Mystic Remora: 1}, tapped: 0}}

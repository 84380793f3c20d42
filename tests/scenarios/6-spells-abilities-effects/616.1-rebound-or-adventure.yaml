title: "616.1: an Adventure with rebound may rebound"
players:
  Alice: {battlefield: [Cast Through Time], hand: [Till and Tend], mana: GG}
  Bob: {}
script:
  - cast: Till and Tend
  - resolve: all
  - choose: yes
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 1}
---
title: "616.1: or it may go on its adventure"
players:
  Alice: {battlefield: [Cast Through Time], hand: [Till and Tend], mana: GGGGGGG}
  Bob: {}
script:
  - cast: Till and Tend
  - resolve: all
  - choose: no
  - cast: "Beorn, Reluctant Host"
  - expect: {stack: 1}

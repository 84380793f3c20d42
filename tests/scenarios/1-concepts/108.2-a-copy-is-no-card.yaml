title: "108.2: a prepared spell's copy is no card in exile"
players:
  Alice: {battlefield: [{card: Emeritus of Truce, marked: {prepared: true}}], hand: [Beacon Bolt], mana: URR}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Beacon Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {damage: 0}}
---
title: "108.2: a copy of a spell is no card put into a graveyard"
players:
  Alice: {hand: [Shock, Twincast], mana: RUU}
  Bob: {battlefield: [The Haunt of Hightower]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Twincast, targets: [Shock]}
  - resolve: all
  - expect: {The Haunt of Hightower: {counters: {+1/+1: 2}}}

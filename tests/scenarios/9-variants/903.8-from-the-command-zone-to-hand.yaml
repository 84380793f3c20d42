title: A commander that Command Beacon fetches is cast without the tax
format: commander
players:
  Alice:
    battlefield: [Command Beacon, Plains]
    command: ["Isamaru, Hound of Konda"]
    commander_casts: 2
  Bob: {command: ["Krenko, Mob Boss"]}
script:
  - {activate: Command Beacon, ability: 2}
  - resolve: all
  - expect: {Alice: {hand: 1, command: 0}, Bob: {command: 1}}
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - expect: {Alice: {battlefield: {"Isamaru, Hound of Konda": 1}}}
---
title: Command Beacon fetches one of two partners
format: commander
players:
  Alice:
    battlefield: [Command Beacon]
    command: ["Thrasios, Triton Hero", Tymna the Weaver]
  Bob: {}
script:
  - {activate: Command Beacon, ability: 2}
  - resolve: all
  - choose: Tymna the Weaver
  - expect: {Alice: {hand: {Tymna the Weaver: 1}, command: {"Thrasios, Triton Hero": 1}}}
---
title: Command Beacon does nothing for a commander that is elsewhere
format: commander
players:
  Alice: {battlefield: [Command Beacon, {card: "Isamaru, Hound of Konda", commander: true}]}
  Bob: {}
script:
  - {activate: Command Beacon, ability: 2}
  - resolve: all
  - expect: {Alice: {hand: 0, battlefield: 1}}

title: Every creature must block one attacker among many with menace
players:
  Alice: {battlefield: [Prized Unicorn, Goblin War Drums, Grand Melee, 13 Gaea's Protector]}
  Bob: {battlefield: [12 Runeclaw Bear], life: 100}
script:
  - go_to: main2
  - expect: {Bob: {life: 48}, Alice: {graveyard: {Prized Unicorn: 1}}}
---
title: Eleven creatures can block only five attackers with menace that must be blocked
players:
  Alice: {battlefield: [Goblin War Drums, Grand Melee, 14 Gaea's Protector]}
  Bob: {battlefield: [11 Runeclaw Bear], life: 100}
script:
  - go_to: main2
  - expect: {Bob: {life: 64}}

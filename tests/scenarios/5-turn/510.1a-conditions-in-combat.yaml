title: 510.1a A negative power is assigned as though it were positive
cards:
  - name: Oddity
    cost: "{0}"
    type: Legendary Creature — Elf
    pt: -3/4
    text: |-
      If Oddity's power is negative, he assigns combat damage as though his power were positive.
players:
  Alice: {battlefield: [Oddity]}
  Bob: {}
script:
  - attack: [Oddity]
  - go_to: main2
  - expect: {Bob: {life: 17}}
---
title: 608.2i A character has hexproof until they deal combat damage
cards:
  - name: Brute
    cost: "{0}"
    type: Legendary Creature — Elf
    pt: 2/2
    text: |-
      Brute has hexproof as long as they haven't dealt combat damage yet.
players:
  Alice: {battlefield: [Brute]}
  Bob: {}
script:
  - expect: {Brute: {has: [hexproof]}}
  - attack: [Brute]
  - go_to: main2
  - expect: {Brute: {lacks: [hexproof]}}
  - go_to: end
  - go_to: main1
  - expect: {Brute: {lacks: [hexproof]}}
---
title: 508.1c A player who draws can't attack
cards:
  - name: Truce
    cost: "{0}"
    type: Enchantment
    text: |-
      At the beginning of combat on each player's turn, that player may draw a card. If they do, they can't attack this turn and you put a peace counter on this enchantment.
players:
  Alice: {battlefield: [Runeclaw Bear]}
  Bob: {battlefield: [Truce]}
script:
  - go_to: begin_combat
  - resolve: all
  - choose: yes
  - {attack: [Runeclaw Bear], refused: 508.1c}
---
title: 724.2 The combat phase is ended only if it is one
cards:
  - name: Halt
    cost: "{0}"
    type: Instant
    text: |-
      If it's a combat phase, you may end the combat phase.
players:
  Alice: {battlefield: [Runeclaw Bear]}
  Bob: {hand: [Halt]}
script:
  - attack: [Runeclaw Bear]
  - {cast: Halt, by: Bob}
  - resolve: all
  - go_to: end
  - expect: {Bob: {life: 20}}

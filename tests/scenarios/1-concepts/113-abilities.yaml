title: 113.2a (1) A drawback is an ability too, and goes when all abilities do
players:
  Alice: {battlefield: [Runeclaw Bear, Humility]}
  Bob: {battlefield: [Hulking Goblin]}
script:
  - attack: [Runeclaw Bear]
  - block: {Hulking Goblin: Runeclaw Bear}
  - expect: {Hulking Goblin: {is: [blocking]}}
---
title: 113.12 (1) Granting an ability differs from setting a color or forbidding blocks
cards:
  - name: Red Paint
    cost: "{0}"
    type: Enchantment — Aura
    text: |-
      Enchant creature
      Enchanted creature is red and can't be blocked.
players:
  Alice:
    battlefield:
      - Muraganda Petroglyphs
      - {card: Runeclaw Bear, as: flier}
      - {card: Flight, attached_to: flier}
      - {card: Runeclaw Bear, as: painted}
      - {card: Red Paint, attached_to: painted}
  Bob: {}
script:
  - expect: {flier: {pt: 2/2, has: [flying]}, painted: {pt: 4/4, colors: R}}

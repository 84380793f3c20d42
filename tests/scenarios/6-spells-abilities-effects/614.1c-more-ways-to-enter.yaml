title: 508.4 An effect has creatures enter attacking
cards:
  - name: Rouser
    cost: "{0}"
    type: Creature — Elf
    pt: 2/2
    text: |-
      If a creature you control would enter while you control an attacking creature, instead it enters tapped and attacking.
players:
  Alice: {battlefield: [Rouser, 2 Plains], hand: [Raise the Alarm, Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Ornithopter: {tapped: false}}
  - attack: [Rouser]
  - cast: Raise the Alarm
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 16}}
---
title: 707.2 A copy enters with the counters that the original has
cards:
  - name: Mimic
    cost: "{0}"
    type: Creature — Elf
    pt: 0/0
    text: |-
      You may have this creature enter as a copy of any artifact or creature on the battlefield, except it isn't legendary. If you do, it enters with additional counters on it equal to the same number and kinds of counters the copied permanent has on it.
players:
  Alice: {hand: [{card: Mimic, as: mimic}]}
  Bob: {battlefield: [{card: Runeclaw Bear, as: bear, counters: {+1/+1: 2, flying: 1}}]}
script:
  - cast: mimic
  - resolve: all
  - choose: yes
  - expect: {mimic: {pt: 4/4, has: [flying]}}
---
title: 604.3a An exception to copying may define a characteristic
cards:
  - name: Mimic
    cost: "{0}"
    type: Creature — Elf
    pt: 0/0
    text: |-
      You may have this creature enter as a copy of any creature on the battlefield, except it has "This creature's power and toughness are each equal to the number of lands you control."
players:
  Alice: {hand: [{card: Mimic, as: mimic}], battlefield: [5 Island]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - cast: mimic
  - resolve: all
  - choose: yes
  - expect: {mimic: {pt: 5/5}}
---
title: 614.1a Damage is healed in place of destruction
cards:
  - name: Medic
    cost: "{0}"
    type: Creature — Elf
    pt: 2/2
    text: |-
      If another creature you control with a +1/+1 counter on it would be destroyed, instead remove all +1/+1 counters from it and all damage already dealt to it is healed.
players:
  Alice: {battlefield: [Medic, Mountain, {card: Runeclaw Bear, counters: {+1/+1: 1}}], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 2/2, damage: 0}}

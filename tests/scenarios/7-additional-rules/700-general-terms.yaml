title: 700.1 (1) Two blockers are one "becomes blocked" and two "blocked by a creature"
cards:
  - name: Tally Boar
    cost: "{1}"
    type: Creature — Boar
    pt: 0/9
    text: |-
      Whenever this creature becomes blocked, you gain 1 life.
      Whenever this creature becomes blocked by a creature, you gain 10 life.
players:
  Alice: {battlefield: [Tally Boar]}
  Bob: {battlefield: [Runeclaw Bear, Gray Ogre]}
script:
  - attack: [Tally Boar]
  - block: {Runeclaw Bear: Tally Boar, Gray Ogre: Tally Boar}
  - resolve: all
  - expect: {Alice: {life: 41}}
---
title: 700.7 (1) "That creature" is destroyed later even if it is no creature by then
cards:
  - name: Last Hurrah
    cost: "{0}"
    type: Instant
    text: Target creature gets +4/+1 until end of turn. Destroy that creature at the beginning of the next end step.
  - name: Statue Maker
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes an enchantment until end of turn."
players:
  Alice: {battlefield: [Runeclaw Bear, Statue Maker], hand: [Last Hurrah]}
  Bob: {}
script:
  - {cast: Last Hurrah, targets: [Runeclaw Bear]}
  - resolve: all
  - {activate: Statue Maker, targets: [Runeclaw Bear]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {graveyard: {Runeclaw Bear: 1}}}
---
title: 700.14 (1) The spell that passes the fourth mana of the turn expends 4, and no later one
players:
  Alice: {hand: [Bark-Knuckle Boxer, Divination, Shock], mana: GGUUUR}
  Bob: {}
script:
  - cast: Bark-Knuckle Boxer
  - resolve: all
  - cast: Divination
  - expect: {stack: [Bark-Knuckle Boxer, Divination]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - expect: {stack: 1, Bark-Knuckle Boxer: {has: [indestructible]}}

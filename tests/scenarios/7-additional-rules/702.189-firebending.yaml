title: Firebending mana lasts through combat and no longer
players:
  Alice: {battlefield: [Fire Sages]}
  Bob: {}
script:
  - attack: [Fire Sages]
  - resolve: all
  - go_to: end_combat
  - expect: {Alice: {mana: R}}
  - go_to: main2
  - expect: {Alice: {mana: ""}}
---
title: A player firebends as a firebending ability resolves
cards:
  - {name: Fire Fan, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Whenever you firebend, you gain 1 life."}
players:
  Alice: {battlefield: [Fire Fan, Fire Sages]}
  Bob: {}
script:
  - attack: [Fire Sages]
  - expect: {stack: 1}
  - resolve: all
  - expect: {Alice: {life: 21}}

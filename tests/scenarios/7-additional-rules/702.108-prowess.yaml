title: Prowess, and extort against two opponents
players:
  Alice: {battlefield: [Monastery Swiftspear, Syndic of Tithes, Island, Swamp], hand: [Opt]}
  Bob: {}
  Carol: {}
script:
  - cast: Opt
  - choose: yes
  - resolve: all
  - expect: {Monastery Swiftspear: {pt: 2/3}, Alice: {life: 22}, Carol: {life: 19}}
---
title: Prowess, exalted and landfall
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Adept, cost: "{0}", type: Creature — Beast, text: "Prowess, exalted\nLandfall — Whenever a land you control enters, this creature gets +1/+0 until end of turn.", pt: 1/2}
players:
  Alice: {battlefield: [Adept], hand: [Relic, Cub, Forest]}
  Bob: {}
script:
  - cast: Relic
  - resolve: all
  - cast: Cub
  - resolve: all
  - play: Forest
  - attack: [Adept]
  - go_to: main2
  - expect: {Bob: {life: 16}}

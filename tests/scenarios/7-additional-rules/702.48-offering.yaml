title: An offering takes off colored mana too, at instant speed
players:
  Alice: {battlefield: [Kitsune Blademaster, 2 Wastes, Plains], hand: [Patron of the Kitsune]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Patron of the Kitsune, with: offering}
  - resolve: all
  - expect: {Alice: {battlefield: {Patron of the Kitsune: 1}, graveyard: 1}}
---
title: What is offered may make mana first, and its other colors take off generic mana
cards:
  - {name: Fox Lord, cost: "{3}{W}", type: Creature — Beast, pt: 4/4, text: "Fox offering"}
  - {name: Gold Fox, cost: "{1}{U}", type: Creature — Fox, pt: 1/1, text: "{T}: Add {W}."}
players:
  Alice: {battlefield: [Gold Fox], mana: C, hand: [Fox Lord]}
  Bob: {}
script:
  - {cast: Fox Lord, with: offering}
  - resolve: all
  - expect: {Alice: {battlefield: {Fox Lord: 1}, graveyard: {Gold Fox: 1}, mana: ""}}

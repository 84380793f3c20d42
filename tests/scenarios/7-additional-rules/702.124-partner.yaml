title: Keywords for building a deck do nothing in play
players:
  Alice: {battlefield: [3 Wastes, Mountain], hand: [Yasmin Khan, Rograkh, Son of Rohgahh]}
  Bob: {}
script:
  - cast: Yasmin Khan
  - resolve: all
  - cast: Rograkh, Son of Rohgahh
  - resolve: all
  - expect: {Alice: {battlefield: {Yasmin Khan: 1}}, Rograkh, Son of Rohgahh: {has: partner}}
---
title: Friends are two commanders
format: commander
players:
  Alice:
    battlefield: [3 Wastes, Plains, Island, Mountain, Forest]
    command: [Elmar, Ulvenwald Informant, Hargilde, Kindly Runechanter]
  Bob: {}
script:
  - cast: Elmar, Ulvenwald Informant
  - resolve: all
  - cast: Hargilde, Kindly Runechanter
  - resolve: all
  - expect: {Alice: {command: 0, battlefield: {Clue: 1}}}
---
title: The targeted player may fetch the partner
players:
  Alice: {battlefield: [3 Wastes, Forest], hand: [Ley Weaver], library: [Lore Weaver]}
  Bob: {}
script:
  - cast: Ley Weaver
  - choose: Alice
  - resolve: all
  - expect: {Alice: {hand: {Lore Weaver: 1}}}

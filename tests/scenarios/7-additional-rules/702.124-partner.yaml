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
---
title: A card with partner has partner or partner with, and no other variant
cards:
  - {name: Reunion, cost: "{0}", type: Sorcery, text: "Return all cards with partner from your graveyard to your hand."}
players:
  Alice:
    hand: [Reunion]
    graveyard: ["Rograkh, Son of Rohgahh", Ley Weaver, "Wilson, Refined Grizzly"]
  Bob: {}
script:
  - cast: Reunion
  - resolve: all
  - expect: {Alice: {hand: {"Rograkh, Son of Rohgahh": 1, Ley Weaver: 1, "Wilson, Refined Grizzly": 0}}}

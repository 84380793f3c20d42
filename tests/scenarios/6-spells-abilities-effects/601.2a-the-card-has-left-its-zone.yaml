title: "601.2a: a cost is worked out with the card out of the hand"
players:
  Alice: {battlefield: [Dread Slag], hand: ["Ghalta, Primal Hunger"], mana: GGG}
  Bob: {}
script:
  - cast: "Ghalta, Primal Hunger"
  - expect: {stack: 1}
---
title: "601.2a: mana is made with the card out of the hand"
players:
  Alice: {battlefield: [Ilysian Caryatid, Demon's Jester], hand: [White Knight]}
  Bob: {}
script:
  - cast: White Knight
  - expect: {stack: 1}
---
title: "601.2a: a card doesn't count itself in the graveyard"
players:
  Alice: {battlefield: ["Karador, Ghost Chieftain"], graveyard: [{card: "Karador, Ghost Chieftain", as: K}, Grizzly Bears], mana: WBGCCC}
  Bob: {}
script:
  - {cast: K, refused: true}

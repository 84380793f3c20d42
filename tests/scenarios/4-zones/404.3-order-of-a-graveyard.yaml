title: The owner arranges cards that die together
players:
  Alice: {battlefield: [Grizzly Bears, Gray Ogre, Soldevi Digger], hand: [Pyroclasm], mana: RRRRRR}
  Bob: {}
script:
  - cast: Pyroclasm
  - resolve: all
  - choose: {order: [Gray Ogre, Grizzly Bears]}
  - activate: Soldevi Digger
  - resolve: all
  - expect: {Alice: {graveyard: {Gray Ogre: 1, Grizzly Bears: 0}}, cites: ["404.3"]}
---
title: And cards that another player mills
players:
  Alice: {hand: [Tome Scour], mana: U}
  Bob: {battlefield: [Necratog], library: [Grizzly Bears, Hill Giant, 3 Island]}
script:
  - {cast: Tome Scour, targets: [Bob]}
  - resolve: all
  - {choose: {order: [Hill Giant, Grizzly Bears]}, by: Bob}
  - {activate: Necratog, by: Bob}
  - expect: {Bob: {exile: {Grizzly Bears: 1, Hill Giant: 0}}}

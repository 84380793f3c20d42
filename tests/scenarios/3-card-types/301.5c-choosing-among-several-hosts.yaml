title: "301.5c: living weapon's controller chooses among the tokens"
players:
  Alice: {battlefield: ["Chatterfang, Squirrel General"], hand: [Batterskull], mana: WWWWW}
  Bob: {}
script:
  - cast: Batterskull
  - resolve: all
  - choose: Squirrel Token
  - expect: {Squirrel Token: {pt: 5/5}}
---
title: "301.5c: so does job select's"
players:
  Alice: {battlefield: ["Chatterfang, Squirrel General"], hand: [White Mage's Staff], mana: WW}
  Bob: {}
script:
  - cast: White Mage's Staff
  - resolve: all
  - choose: Squirrel Token
  - expect: {Hero: {pt: 1/1}}

title: An unpaid recovery exiles the card
players:
  Alice:
    battlefield: [Grizzly Bears, Wastes, Plains, Mountain]
    hand: [Shock]
    graveyard: [2 Sun's Bounty]
  Bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - choose: yes
  - choose: no
  - resolve: all
  - expect: {Alice: {hand: {Sun's Bounty: 1}, exile: {Sun's Bounty: 1}}}
---
title: A creature with recover does not see its own death, nor one at the same time
cards:
  - {name: Revenant Pup, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Recover {0}"}
players:
  Alice: {battlefield: [Revenant Pup, Grizzly Bears], mana: WWWW, hand: [Day of Judgment]}
  Bob: {}
script:
  - cast: Day of Judgment
  - resolve: all
  - expect: {Alice: {graveyard: 3}}

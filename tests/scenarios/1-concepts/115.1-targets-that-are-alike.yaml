title: Creatures that share a creature type can't be the two that must share none
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant], hand: ["Rivals' Duel"], mana: RRRR}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {cast: "Rivals' Duel", targets: [Grizzly Bears, Runeclaw Bear], refused: true}
  - {cast: "Rivals' Duel", targets: [Hill Giant, Runeclaw Bear]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Hill Giant: {damage: 2}}
---
title: Two targets must share a permanent type
players:
  Alice: {battlefield: [Ornithopter], hand: [Role Reversal], mana: UUR}
  Bob: {battlefield: [Island, Sol Ring]}
script:
  - {cast: Role Reversal, targets: [Ornithopter, Island], refused: true}
  - {cast: Role Reversal, targets: [Ornithopter, Sol Ring]}
  - resolve: all
  - expect: {Sol Ring: {controller: Alice}, Ornithopter: {controller: Bob}}

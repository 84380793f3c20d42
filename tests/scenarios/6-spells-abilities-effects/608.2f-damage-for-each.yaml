title: Mob Verdict deals the damage for all of a player's votes at once
players:
  Alice: {hand: [Mob Verdict], mana: RRRR}
  Bob: {battlefield: [Urza's Armor]}
  Carol: {}
script:
  - cast: Mob Verdict
  - choose: Bob
  - {choose: Carol, by: Bob}
  - {choose: Bob, by: Carol}
  - resolve: all
  - expect: {Bob: {life: 17}, Carol: {life: 18}}
---
title: Culmination of Studies deals the damage for all its red cards at once
players:
  Alice: {hand: [Culmination of Studies], library: [3 Shock], mana: URRRR}
  Bob: {battlefield: [Urza's Armor]}
script:
  - {cast: Culmination of Studies, x: 3}
  - resolve: all
  - expect: {Bob: {life: 18}}

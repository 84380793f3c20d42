title: The token's size follows the creature count
players:
  Alice: {battlefield: [Voice of Resurgence]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Voice of Resurgence], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: 2}, Elemental: {pt: 2/2}}
---
title: A static ability sees at once that its creature entered this turn
cards:
  - {name: Fresh Recruit, cost: "{1}", type: Creature — Human, pt: 1/1,
     text: This creature has indestructible as long as it entered this turn.}
players:
  Alice: {battlefield: [Wastes], hand: [Fresh Recruit]}
  Bob: {}
script:
  - cast: Fresh Recruit
  - resolve: all
  - expect: {Fresh Recruit: {has: [indestructible]}}

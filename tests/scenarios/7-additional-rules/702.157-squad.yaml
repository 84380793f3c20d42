title: Squad makes a copy for each payment, and the copies make none
players:
  Alice: {battlefield: [4 Wastes, 3 Forest], hand: [Galadhrim Brigade]}
  Bob: {}
script:
  - {cast: Galadhrim Brigade, with: [squad, squad]}
  - resolve: all
  - expect: {Alice: {battlefield: {Galadhrim Brigade: 3}}, Galadhrim Brigade: {pt: 4/4}}
---
title: Each squad and each offspring triggers for its own payments
cards:
  - {name: Platoon, cost: "{0}", type: Creature — Beast, pt: 2/2, text: "Squad {W}\nSquad {U}"}
  - {name: Brood, cost: "{0}", type: Creature — Beast, pt: 2/2,
     text: "Offspring {B}\nOffspring {R}"}
players:
  Alice: {mana: WWUB, hand: [Platoon, Brood]}
  Bob: {}
script:
  - cast: Platoon
  - choose: 2
  - choose: 1
  - resolve: all
  - cast: Brood
  - choose: yes
  - resolve: all
  - expect: {Alice: {battlefield: {Platoon: 4, Brood: 2}}}

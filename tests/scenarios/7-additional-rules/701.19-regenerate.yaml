title: A shield does not save what can't be regenerated (701.19c)
players:
  Alice: {battlefield: [Furnace Brood], hand: [Shock], mana: RR}
  Bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - {activate: Drudge Skeletons, by: Bob}
  - resolve: all
  - {activate: Furnace Brood, targets: [Drudge Skeletons]}
  - resolve: all
  - {cast: Shock, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: Regeneration taps, heals and removes from combat, once
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Troll, cost: "{0}", type: Creature — Beast, text: "{0}: Regenerate this creature.", pt: 2/2}
players:
  Alice: {battlefield: [Troll], hand: [2 Zap]}
  Bob: {}
script:
  - attack: [Troll]
  - activate: Troll
  - resolve: all
  - {cast: Zap, targets: [Troll]}
  - go_to: main2
  - expect: {Troll: {damage: 0, tapped: true}, Bob: {life: 20}}
  - {cast: Zap, targets: [Troll]}
  - resolve: all
  - expect: {Troll: {zone: graveyard}}
---
title: Can't be regenerated
cards:
  - {name: Troll, cost: "{0}", type: Creature — Beast, text: "{0}: Regenerate this creature.", pt: 2/2}
  - {name: Bury, cost: "{0}", type: Instant, text: Destroy target Beast. It can't be regenerated.}
players:
  Alice: {battlefield: [Troll], hand: [Bury]}
  Bob: {}
script:
  - {cast: Bury, targets: [Troll]}
  - activate: Troll
  - resolve: all
  - expect: {Troll: {zone: graveyard}}
---
title: A static ability regenerates each time, unless that is forbidden
players:
  Alice: {battlefield: [Knight of the Holy Nimbus, 2 Plains]}
  Bob: {battlefield: [5 Mountain], hand: [3 Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Knight of the Holy Nimbus]}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Knight of the Holy Nimbus]}
  - resolve: all
  - expect: {Knight of the Holy Nimbus: {tapped: true, damage: 0}}
  - {activate: Knight of the Holy Nimbus, refused: true}
  - {activate: Knight of the Holy Nimbus, by: Bob}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Knight of the Holy Nimbus]}
  - resolve: all
  - expect: {Alice: {graveyard: 1}}

title: Damage to an opponent is life lost, for spectacle
rulings: [u4m2mk]
ability: ^Spectacle
given: [{cast: $card, legal: yes}, {use: $card, legal: no}]
script: [{do: This spell deals 1 damage to each opponent.}, use]
---
title: A shield can be raised before there is damage, against a source that can't deal any, and is used once
rulings: [4m2dcu, ybtnp7]
ability: The next time an? \w+ source of your choice
cards: [{name: Prism, type: Artifact Land, cost: "{W}{U}{B}{R}{G}"}]
Bob: {battlefield: [Prism]}
script:
  - use
  - resolve
  - choose: Prism
  - {do: Target land deals 3 damage to you., targets: Prism}
  - change: {Alice: {life: 0}}
  - {do: Target land deals 3 damage to you., targets: Prism}
  - change: {Alice: {life: -3}}
---
title: A permanent spell can be the chosen source, and the shield follows it onto the battlefield
rulings: [ybtnp7]
ability: The next time an? (?!land)\w+ source of your choice
cards: [{name: Prism, type: Artifact, cost: "{W}{U}{B}{R}{G}", text: "When this artifact enters, it deals 3 damage to you."}]
script: [{cast: Prism}, use, resolve, {choose: Prism}, {change: {Alice: {life: 0}}}]
---
title: Excess damage takes account of the damage already marked
rulings: [cgfnwu]
ability: deals? .*damage.*excess|excess.*deals
let: {size: 9, marked: 8}
Bob: {battlefield: [{token: 1/$size green Ox creature, damage: $marked, as: Aim}]}
strict: false
script: [use, {choose: 4}, resolve]
same_as: {let: {size: 1, marked: 0}}
unlike: {let: {marked: 0}}
---
title: A source that has left can be chosen while its ability is on the stack
rulings: [ybtnp7]
ability: The next time an? \w+ source of your choice
cards: [{name: Prism, type: Artifact Land, cost: "{W}{U}{B}{R}{G}", text: "Sacrifice this artifact: It deals 3 damage to each opponent."}]
Bob: {battlefield: [Prism]}
script: [{activate: Prism, by: Bob}, use, resolve, {choose: Prism}, {change: {Alice: {life: 0}}}]

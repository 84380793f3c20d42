title: With its targets gone, it makes no Junk
rulings: [67aaeh]
ability: target.*Junk
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {change: nothing}]
---
title: One Junk can't be sacrificed for two costs, and its card is played at the usual time and price
rulings: [fnhhg3, ey5aht]
ability: create.* Junk
cards: [{name: Tinker's Bench, type: Enchantment, text: "Sacrifice a Junk, Sacrifice a Junk: You gain 5 life."}]
Alice: {battlefield: [Tinker's Bench], library: [9 Hidden Bear]}
given: [use, resolve, {expect: {Alice: {battlefield: {Junk: 1}}}}]
script:
  - {activate: Tinker's Bench, legal: no}
  - activate: Junk
  - resolve
  - {cast: Hidden Bear, from: exile, mana: C, legal: no}
  - {cast: Hidden Bear, from: exile, mana: CG, legal: yes}
  - go_to: end
  - {cast: Hidden Bear, from: exile, legal: no}

title: A copy of a Room spell enters with the same door unlocked
players:
  Alice: {battlefield: [Lithoform Engine, 6 Plains], hand: [Grand Entryway // Elegant Rotunda]}
  Bob: {}
script:
  - cast: Grand Entryway
  - {activate: Lithoform Engine, ability: 3, targets: [Grand Entryway]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grand Entryway: 2, Glimmer: 2}}}
---
title: A copy of a Room's right half enters with that door unlocked
players:
  Alice: {battlefield: [Lithoform Engine, Grizzly Bears, 7 Plains], hand: [Grand Entryway // Elegant Rotunda]}
  Bob: {}
script:
  - cast: Elegant Rotunda
  - {activate: Lithoform Engine, ability: 3, targets: [Elegant Rotunda]}
  - resolve: all
  - expect: {Alice: {battlefield: {Elegant Rotunda: 2, Glimmer: 0}}, Grizzly Bears: {pt: 4/4}}
---
title: A token that copies a Room on the battlefield has both doors locked
cards:
  - {name: Mirror Plan, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target enchantment."}
players:
  Alice: {battlefield: [Grand Entryway], hand: [Mirror Plan]}
  Bob: {}
script:
  - {cast: Mirror Plan, targets: [Grand Entryway]}
  - resolve: all
  - expect: {Alice: {battlefield: 2}}

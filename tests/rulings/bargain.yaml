title: Bargaining is optional, and takes one artifact, enchantment or token
rulings: [zt2nan, 4mcm7b, gb2jl4, tbyqhw, 5eidf6, i2zj3f]
ability: ^Bargain
Alice: {hand: [$card], battlefield: [Grizzly Bears, Free Artifact, Free Enchantment, {token: 1/1 white Soldier creature}]}
given: [{cast: $card, legal: yes}]
script:
  - use
  - {choose: Grizzly Bears, refused: true}
  - {choose: [Free Artifact, Free Enchantment], refused: true}
  - choose: Soldier
  - change: {Alice: {battlefield: -1}}
---
title: A copy of a bargained spell does all that the bargained spell would
rulings: [fvsfmj, v7ydpd, gb2jl4, tbyqhw]
ability: ^Bargain
given: [use, uncover]
script: [{do: Copy target spell.}, {do: Exile target spell.}, resolve]
same_as: {script: [resolve]}
unlike: {given: [cast], script: [resolve]}

title: Dash gives haste by a static ability
players:
  Alice: {battlefield: [3 Mountain, Humility], hand: [Vaultbreaker]}
  Bob: {}
script:
  - {cast: Vaultbreaker, with: dash}
  - resolve: all
  - expect: {Vaultbreaker: {lacks: [haste]}}
---
title: Blitz gives neither haste nor a card to a creature without abilities
players:
  Alice: {battlefield: [Humility], hand: [Riveteers Requisitioner, Shock], mana: RRRR}
  Bob: {}
script:
  - {cast: Riveteers Requisitioner, with: blitz}
  - resolve: all
  - expect: {Riveteers Requisitioner: {lacks: [haste]}}
  - {cast: Shock, targets: [Riveteers Requisitioner]}
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: A dashed creature that becomes a copy of another loses haste, and still returns
players:
  Alice: {battlefield: [Grizzly Bears], hand: [{card: Vaultbreaker, as: dashed}, True Polymorph], mana: RRRUUUUUU}
  Bob: {}
script:
  - {cast: dashed, with: dash}
  - resolve: all
  - expect: {dashed: {has: [haste]}}
  - {cast: True Polymorph, targets: [dashed, Grizzly Bears]}
  - resolve: all
  - expect: {dashed: {lacks: [haste]}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {Vaultbreaker: 1}}}
---
title: A copy of a dashed spell has haste, and goes at the end step
players:
  Alice: {battlefield: [Lithoform Engine, 7 Mountain], hand: [Vaultbreaker]}
  Bob: {}
script:
  - {cast: Vaultbreaker, with: dash}
  - {activate: Lithoform Engine, ability: 3, targets: [Vaultbreaker]}
  - resolve: all
  - expect: {Vaultbreaker: {is: [token], has: [haste]}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Vaultbreaker: 0}}}
---
title: A dashed creature has haste once it has its abilities back
players:
  Alice: {battlefield: [3 Mountain, Humility, Seal of Cleansing], hand: [Vaultbreaker]}
  Bob: {}
script:
  - {cast: Vaultbreaker, with: dash}
  - resolve: all
  - {activate: Seal of Cleansing, targets: [Humility]}
  - resolve: all
  - expect: {Vaultbreaker: {has: [haste]}}
---
title: Unearth gives haste by an effect, which is newer than Humility
players:
  Alice: {battlefield: [Swamp, Humility], graveyard: [Dregscape Zombie]}
  Bob: {}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - expect: {Dregscape Zombie: {has: [haste]}}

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

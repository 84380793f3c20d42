title: "121.3a An opponent can't have a player draw who can't draw"
players:
  Alice: {hand: [Research // Development], mana: UUURR}
  Bob: {battlefield: [Omen Machine]}
script:
  - {cast: Development}
  - resolve: all
  - {expect: {Alice: {battlefield: {Elemental: 3}}}}
---
title: "121.3a Once one opponent has agreed, the next is not asked"
players:
  Alice: {hand: [Research // Development], mana: UUURR}
  Bob: {}
  Cy: {}
script:
  - {cast: Development}
  - {choose: no, by: Bob}
  - {choose: no, by: Cy}
  - resolve: all
  - {expect: {Alice: {battlefield: 1, hand: 2}}}

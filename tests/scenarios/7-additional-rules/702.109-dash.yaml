title: A copy of a dashed creature has no haste and stays
players:
  Alice:
    battlefield: [4 Wastes, Island, Mountain]
    hand: [{card: Mardu Scout, as: real}, {card: Clone, as: twin}]
  Bob: {}
script:
  - {cast: Mardu Scout, with: dash}
  - resolve: all
  - cast: Clone
  - resolve: all
  - expect: {real: {has: haste}, twin: {lacks: haste}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {real: 1}, battlefield: {twin: 1}}}
---
title: A copy of a dashed spell is dashed too
players:
  Alice: {battlefield: [3 Wastes, 2 Island, Mountain], hand: [Mardu Scout, See Double]}
  Bob: {}
script:
  - {cast: Mardu Scout, with: dash}
  - {cast: See Double, targets: [Mardu Scout], modes: 1}
  - resolve: all
  - expect: {Mardu Scout: {is: token, has: haste}}
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {battlefield: {Mardu Scout: 0}}}

title: Bloodthirst needs damage, not loss of life
players:
  Alice:
    battlefield: [4 Wastes, 3 Swamp, Mountain]
    hand: [{card: Bloodrage Vampire, as: one}, {card: Bloodrage Vampire, as: two}, Bump in the Night, Shock]
  Bob: {}
script:
  - {cast: Bump in the Night, targets: [Bob]}
  - resolve: all
  - cast: Bloodrage Vampire
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - cast: Bloodrage Vampire
  - resolve: all
  - expect: {one: {counters: {+1/+1: 0}}, two: {counters: {+1/+1: 1}}}
---
title: Bloodthirst X counts all the damage that opponents were dealt
cards:
  - {name: Gorger, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Bloodthirst X"}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {hand: [3 Quick Zap, Gorger]}
  Bob: {}
  Carol: {}
script:
  - {cast: Quick Zap, targets: [Bob]}
  - {cast: Quick Zap, targets: [Carol]}
  - {cast: Quick Zap, targets: [Alice]}
  - resolve: all
  - cast: Gorger
  - resolve: all
  - expect: {Gorger: {pt: 5/5}}

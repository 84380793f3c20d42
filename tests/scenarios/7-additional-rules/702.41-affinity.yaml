title: Affinity and improvise
cards:
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Engine, cost: "{4}", type: Artifact, text: "Affinity for artifacts\nImprovise"}
players:
  Alice: {battlefield: [2 Relic], hand: [Engine]}
  Bob: {}
script:
  - cast: Engine
  - expect: {Alice: {tapped: 2}}
---
title: Each affinity and undaunted applies, and a player who has left is no opponent
cards:
  - {name: Bargain Golem, cost: "{7}", type: Creature — Beast, pt: 1/1,
     text: "Affinity for artifacts, affinity for artifacts\nUndaunted, undaunted"}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [2 Ornithopter], mana: CCC, hand: [Quick Zap, Bargain Golem]}
  Bob: {}
  Carol: {life: 2}
script:
  - {cast: Quick Zap, targets: [Carol]}
  - resolve: all
  - cast: Bargain Golem
  - expect: {Alice: {mana: CC}}

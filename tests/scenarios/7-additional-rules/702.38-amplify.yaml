title: Amplify counts cards that share a type, changelings too
players:
  Alice:
    battlefield: [5 Wastes, Forest]
    hand: [Glowering Rogon, Woodland Changeling, Leatherback Baloth, Grizzly Bears]
  Bob: {}
script:
  - cast: Glowering Rogon
  - {choose: [Grizzly Bears], refused: true}
  - resolve: all
  - expect: {Glowering Rogon: {counters: {+1/+1: 2}}}
---
title: Each instance of a keyword that brings counters brings its own
cards:
  - {name: Hoarder, cost: "{G}", type: Creature — Beast, pt: 1/1,
     text: "Amplify 1, amplify 2\nModular 1, modular 1\nSunburst, sunburst\nBloodthirst 1, bloodthirst 1\nGraft 1, graft 1\nVanishing 2, vanishing 3"}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {hand: [Leatherback Baloth, Quick Zap, Hoarder], mana: G}
  Bob: {}
script:
  - {cast: Quick Zap, targets: [Bob]}
  - resolve: all
  - cast: Hoarder
  - resolve: all
  - expect: {Hoarder: {counters: {+1/+1: 11, time: 5}}}
  - go_to: {turn: 3, step: main1}
  - expect: {Hoarder: {counters: {time: 3}}}

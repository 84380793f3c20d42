title: Storm counts every player's earlier spells, countered ones too, and none cast in response
players:
  Alice: {battlefield: [Wastes, Island, Mountain], hand: [Opt, Grapeshot]}
  Bob: {battlefield: [3 Island], hand: [Counterspell, Opt]}
script:
  - cast: Opt
  - {cast: Counterspell, targets: [Alice's Opt], by: Bob}
  - resolve: all
  - {cast: Grapeshot, targets: [Bob]}
  - {cast: Opt, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Spells cast during a resolution count for storm
players:
  Alice:
    battlefield: [2 Wastes, Island, Mountain, Forest]
    hand: [Shardless Agent, Grapeshot]
    library: [Ornithopter]
  Bob: {}
script:
  - cast: Shardless Agent
  - resolve: all
  - {cast: Grapeshot, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Storm copies for each earlier spell of any player
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Gale, cost: "{0}", type: Instant, text: "You gain 1 life.\nStorm"}
players:
  Alice: {hand: [Gale, Cub]}
  Bob: {hand: [Zap]}
script:
  - cast: Cub
  - {cast: Zap, targets: [Bob], by: Bob}
  - cast: Gale
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: Storm, gravestorm, ripple and cascade trigger once for each instance
cards:
  - {name: Downpour, cost: "{0}", type: Instant,
     text: "Storm, storm, gravestorm, gravestorm\nRipple 1, ripple 1, cascade, cascade\nYou gain 1 life."}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Forest], hand: [Quick Ruin, Downpour]}
  Bob: {}
script:
  - {cast: Quick Ruin, targets: [Forest]}
  - resolve: all
  - cast: Downpour
  - expect: {stack: 9}
  - resolve: all
  - expect: {Alice: {life: 25}}

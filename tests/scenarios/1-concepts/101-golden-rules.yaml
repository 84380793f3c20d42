title: A card overrides only the rule that it speaks of
cards:
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Spring, cost: "{0}", type: Enchantment, text: "You may play an additional land on each of your turns."}
players:
  Alice: {battlefield: [Spring], hand: [3 Forest, Mend]}
  Bob: {}
script:
  - play: Forest
  - cast: Mend
  - {play: Forest, refused: true}
  - resolve: all
  - play: Forest
  - {play: Forest, refused: true}
---
title: Losing an ability is no prohibition, so the latest effect wins
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ground, cost: "{0}", type: Instant, text: "Target creature loses flying until end of turn."}
  - {name: Lift, cost: "{0}", type: Instant, text: "Target creature gains flying until end of turn."}
players:
  Alice: {battlefield: [Cub], hand: [2 Ground, Lift]}
  Bob: {}
script:
  - {cast: Ground, targets: [Cub]}
  - resolve: all
  - {cast: Lift, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {has: flying}}
  - {cast: Ground, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {lacks: flying}}
---
title: As much of an instruction is followed as can be, and the rest of the spell goes on
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ruin, cost: "{0}", type: Sorcery, text: "Target player discards three cards and sacrifices two creatures. You gain 2 life."}
players:
  Alice: {hand: [Ruin]}
  Bob: {battlefield: [Cub], hand: [Forest]}
script:
  - {cast: Ruin, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 22}, Bob: {graveyard: 2}}
---
title: One player's choices are made in the order that the text gives
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Bless, cost: "{0}", type: Sorcery, text: "Put a +1/+1 counter on a creature you control and a flying counter on a creature you control."}
players:
  Alice: {battlefield: [Cub, Ox], hand: [Bless]}
  Bob: {}
script:
  - cast: Bless
  - choose: Ox
  - choose: Cub
  - resolve: all
  - expect: {Ox: {pt: 5/5, lacks: flying}, Cub: {pt: 2/2, has: flying}}
---
title: The active player is the one whose turn it is, whoever has priority
cards:
  - {name: Toll, cost: "{0}", type: Instant, text: "The active player loses 2 life."}
players:
  Alice: {hand: [Toll]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - cast: Toll
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 18}}
---
title: With no teams, a player's team is that player, and the other is the opponent
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Rally, cost: "{0}", type: Sorcery, text: "Creatures your team controls get +1/+1 until end of turn. Each opponent loses 1 life."}
players:
  Alice: {battlefield: [Cub], hand: [Rally]}
  Bob: {battlefield: [Ox]}
script:
  - cast: Rally
  - resolve: all
  - expect: {Cub: {pt: 3/3}, Ox: {pt: 4/4}, Alice: {life: 20}, Bob: {life: 19}}
---
title: A game that began with three players goes on with two
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
players:
  Alice: {hand: [Zap]}
  Bob: {life: 2}
  Carol: {}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {winner: none, active: Carol}

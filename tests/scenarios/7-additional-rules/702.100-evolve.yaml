title: Evolve compares again as it resolves
players:
  Alice:
    battlefield: [Adaptive Snapjaw, 6 Wastes, 4 Forest]
    hand: [Call of the Herd, Bestial Menace, Grizzly Bears]
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Adaptive Snapjaw: {counters: {+1/+1: 0}}}
  - cast: Call of the Herd
  - resolve: all
  - expect: {Adaptive Snapjaw: {counters: {+1/+1: 1}}}
  - cast: Bestial Menace
  - resolve: all
  - expect: {Adaptive Snapjaw: {counters: {+1/+1: 1}}}
---
title: Evolve uses the last size of a creature that has gone
players:
  Alice: {battlefield: [Adaptive Snapjaw, 3 Wastes, 2 Mountain], hand: [Hill Giant, Lightning Bolt]}
  Bob: {}
script:
  - cast: Hill Giant
  - resolve: 1
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: {Adaptive Snapjaw: {counters: {+1/+1: 1}}}
---
title: Evolve and fabricate trigger once for each instance
cards:
  - {name: Sprout, cost: "{0}", type: Creature — Beast, pt: 0/1, text: "Evolve, evolve"}
  - {name: Maker, cost: "{0}", type: Creature — Beast, pt: 3/3, text: "Fabricate 1, fabricate 2"}
players:
  Alice: {battlefield: [Sprout], hand: [Maker]}
  Bob: {}
script:
  - cast: Maker
  - resolve: 1
  - expect: {stack: 4}
  - resolve: all
  - expect: {Sprout: {pt: 2/3}, Maker: {pt: 6/6}}
---
title: Nothing is bigger than a permanent with evolve that is no creature
cards:
  - {name: Quick Stone, cost: "{0}", type: Instant, text: "Target creature becomes an enchantment until end of turn."}
players:
  Alice: {battlefield: [Cloudfin Raptor], mana: GG, hand: [Grizzly Bears, Quick Stone]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: 1
  - {cast: Quick Stone, targets: [Cloudfin Raptor]}
  - resolve: all
  - expect: {Cloudfin Raptor: {counters: {+1/+1: 0}}}
---
title: A creature evolves only by its evolve ability
players:
  Alice: {battlefield: [Renegade Krasis, {card: Grizzly Bears, counters: {+1/+1: 1}}], mana: GRRRR, hand: [Battlegrowth, Wall of Stone]}
  Bob: {}
script:
  - {cast: Battlegrowth, targets: [Renegade Krasis]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
  - cast: Wall of Stone
  - resolve: all
  - expect: {Renegade Krasis: {pt: 5/4}, Grizzly Bears: {pt: 4/4}}

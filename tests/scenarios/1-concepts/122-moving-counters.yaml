title: The Ozolith gets every kind of counter that a creature had, and moves them all on
players:
  Alice:
    battlefield: [The Ozolith, {card: Grizzly Bears, counters: {+1/+1: 2, flying: 1}}, Hill Giant]
    hand: [Unsummon]
    mana: U
  Bob: {}
script:
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {The Ozolith: {counters: {+1/+1: 2, flying: 1}}}
  - go_to: begin_combat
  - resolve: all
  - expect: {Hill Giant: {pt: 5/5, has: [flying]}, The Ozolith: {counters: {+1/+1: 0, flying: 0}}}
---
title: The Ozolith takes nothing from the modular creature whose counters it gets
players:
  Alice: {battlefield: [The Ozolith, Arcbound Worker, Ornithopter], hand: [Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [Arcbound Worker]}
  - resolve: all
  - expect: {The Ozolith: {counters: {+1/+1: 1}}, Ornithopter: {pt: 1/3}}
---
title: No counters move from The Ozolith once it has left the battlefield
players:
  Alice: {battlefield: [{card: The Ozolith, counters: {+1/+1: 2}}, Hill Giant]}
  Bob: {battlefield: [2 Plains], hand: [Disenchant]}
script:
  - go_to: begin_combat
  - {cast: Disenchant, by: Bob, targets: [The Ozolith]}
  - resolve: all
  - expect: {Hill Giant: {pt: 3/3}}
---
title: Forgotten Ancient shares out some of its counters as it resolves, without targeting
start: upkeep
players:
  Alice: {battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 4}}, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Deft Duelist]}
script:
  - resolve: all
  - choose: {divide: {Grizzly Bears: 2, Deft Duelist: 1}}
  - expect:
      Forgotten Ancient: {pt: 1/4}
      Grizzly Bears: {pt: 4/4}
      Deft Duelist: {pt: 3/2}
      Hill Giant: {pt: 3/3}
      cites: ["122.5"]
---
title: Counters that Forgotten Ancient moves are put on each creature, so Hardened Scales adds to them
start: upkeep
players:
  Alice:
    battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 2}}, Grizzly Bears, Hill Giant, Hardened Scales]
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - resolve: all
  - choose: {divide: {Grizzly Bears: 1, Hill Giant: 1}}
  - expect: {Forgotten Ancient: {pt: 0/3}, Grizzly Bears: {pt: 4/4}, Hill Giant: {pt: 5/5}}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: 1
  - expect: {Forgotten Ancient: {pt: 2/5}, Alice: {life: 20}}
---
title: Replicating Ring spends all its night counters on eight snow tokens
start: upkeep
players:
  Alice: {battlefield: [{card: Replicating Ring, counters: {night: 9}}]}
  Bob: {}
script:
  - expect: {Alice: {battlefield: 1}}
  - resolve: all
  - expect:
      Alice: {battlefield: {Replicated Ring: 8}}
      Replicating Ring: {counters: {night: 0}}
      Replicated Ring: {is: [snow, artifact], colors: "", could_produce: WUBRG}
---
title: Replicating Ring does nothing when its eighth counter comes some other way
players:
  Alice: {battlefield: [{card: Replicating Ring, counters: {night: 7}}], hand: [Steady Progress], mana: UUU}
  Bob: {}
script:
  - cast: Steady Progress
  - resolve: all
  - expect: {Replicating Ring: {counters: {night: 8}}, Alice: {battlefield: 1}}

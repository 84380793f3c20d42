title: Damage from two sources at once removes one counter
players:
  Alice: {battlefield: [Phantom Centaur]}
  Bob: {battlefield: [2 Hill Giant]}
script:
  - attack: [Phantom Centaur]
  - block: {Hill Giant: Phantom Centaur}
  - block: {Hill Giant: Phantom Centaur}
  - go_to: main2
  - expect: {Phantom Centaur: {counters: {+1/+1: 2}}}
---
title: Damage that can't be prevented also removes just one counter
players:
  Alice: {battlefield: [Phantom Wurm, Leyline of Punishment, 2 Glorious Anthem]}
  Bob: {battlefield: [2 Llanowar Elves]}
script:
  - attack: [Phantom Wurm]
  - block: {Llanowar Elves: Phantom Wurm}
  - block: {Llanowar Elves: Phantom Wurm}
  - go_to: main2
  - expect: {Phantom Wurm: {counters: {+1/+1: 3}, damage: 2}}
---
title: The counters for all the damage prevented are put on at once
players:
  Alice: {battlefield: [Vigor, Grizzly Bears, Hardened Scales]}
  Bob: {battlefield: [2 Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - block: {Hill Giant: Grizzly Bears}
  - block: {Hill Giant: Grizzly Bears}
  - go_to: main2
  - expect: {Grizzly Bears: {counters: {+1/+1: 7}}}
---
title: The last counter stops the damage from every source
players:
  Alice: {battlefield: [{card: Undergrowth Champion, counters: {+1/+1: 1}}]}
  Bob: {battlefield: [2 Hill Giant]}
script:
  - attack: [Undergrowth Champion]
  - block: {Hill Giant: Undergrowth Champion}
  - block: {Hill Giant: Undergrowth Champion}
  - go_to: main2
  - expect: {Undergrowth Champion: {pt: 2/2, damage: 0}}
---
title: An effect that speaks of a source applies for each
players:
  Alice: {battlefield: [2 Grizzly Bears]}
  Bob: {battlefield: [Nine Lives]}
script:
  - attack: [Grizzly Bears, Grizzly Bears]
  - go_to: main2
  - expect: {Nine Lives: {counters: {incarnation: 2}}}
---
title: That many is the damage from all the sources
players:
  Alice: {battlefield: [{card: Ugin's Conjurant, counters: {+1/+1: 7}}]}
  Bob: {battlefield: [2 Hill Giant]}
script:
  - attack: [Ugin's Conjurant]
  - block: {Hill Giant: Ugin's Conjurant}
  - block: {Hill Giant: Ugin's Conjurant}
  - go_to: main2
  - expect: {Ugin's Conjurant: {pt: 1/1, damage: 0}}

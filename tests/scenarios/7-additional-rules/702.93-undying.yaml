title: Undying sees the counter that the creature died with
players:
  Alice:
    battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}, 2 Wastes, 2 Swamp]
    hand: [Black Sun's Zenith]
  Bob: {}
script:
  - {cast: Black Sun's Zenith, x: 2}
  - resolve: all
  - expect: {Alice: {graveyard: {Young Wolf: 1}}}
---
title: A borrowed creature with undying returns to its owner
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [Act of Treason, Shock]}
  Bob: {battlefield: [Young Wolf]}
script:
  - {cast: Act of Treason, targets: [Young Wolf]}
  - resolve: all
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - expect: {Young Wolf: {controller: Bob, counters: {+1/+1: 1}}}
---
title: With undying and persist, the creature returns once
players:
  Alice: {battlefield: [Safehold Elite, Swamp, Mountain], hand: [Undying Evil, Shock]}
  Bob: {}
script:
  - {cast: Undying Evil, targets: [Safehold Elite]}
  - resolve: all
  - {cast: Shock, targets: [Safehold Elite]}
  - resolve: all
  - expect: {Alice: {battlefield: {Safehold Elite: 1}}}
---
title: A copy with undying returns as itself, and may copy again
players:
  Alice:
    battlefield: [Grizzly Bears, 3 Wastes, Island, Mountain]
    hand: [{card: Clone, as: twin}, Shock]
  Bob: {battlefield: [Young Wolf]}
script:
  - cast: Clone
  - choose: Young Wolf
  - resolve: all
  - {cast: Shock, targets: [twin]}
  - choose: Grizzly Bears
  - resolve: all
  - expect: {twin: {pt: 3/3}}
---
title: Undying and persist return a creature once
cards:
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures and artifacts.}
  - {name: Stubborn, cost: "{0}", type: Creature — Beast, text: Undying, pt: 1/1}
  - {name: Lasting, cost: "{0}", type: Creature — Beast, text: Persist, pt: 2/2}
players:
  Alice: {battlefield: [Stubborn, Lasting], hand: [2 Purge]}
  Bob: {}
script:
  - cast: Purge
  - resolve: all
  - expect: {Stubborn: {pt: 2/2}, Lasting: {pt: 1/1}}
  - cast: Purge
  - resolve: all
  - expect: {Alice: {battlefield: 0}}

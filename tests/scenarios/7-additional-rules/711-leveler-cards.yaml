title: Levels set a base size, to which counters add
players:
  Alice: {battlefield: [{card: Caravan Escort, counters: {level: 4, +1/+1: 1}}, 4 Wastes]}
  Bob: {}
script:
  - expect: {Caravan Escort: {pt: 3/3, lacks: first strike}}
  - activate: Caravan Escort
  - {activate: Caravan Escort, refused: true}
  - resolve: all
  - expect: {Caravan Escort: {pt: 6/6, has: first strike}}
---
title: A later effect that sets a size beats a level
players:
  Alice:
    battlefield: [{card: Caravan Escort, counters: {level: 5}}, Wastes, Island]
    hand: [Turn to Frog]
  Bob: {}
script:
  - {cast: Turn to Frog, targets: [Caravan Escort]}
  - resolve: all
  - expect: {Caravan Escort: {pt: 1/1, lacks: first strike}}
---
title: A copy of a leveler has no levels
players:
  Alice:
    battlefield: [{card: Caravan Escort, counters: {level: 5}}, 3 Wastes, Island]
    hand: [{card: Clone, as: twin}]
  Bob: {}
script:
  - cast: Clone
  - resolve: all
  - expect: {twin: {pt: 1/1}}
---
title: Level up works past the last level, and off the battlefield there are no levels
cards:
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
players:
  Alice:
    battlefield: [{card: Caravan Escort, counters: {level: 5}, as: high}, {card: Caravan Escort, as: low}]
    hand: [Undo]
    mana: CC
  Bob: {}
script:
  - activate: high
  - resolve: all
  - expect: {high: {counters: {level: 6}, pt: 5/5}, low: {pt: 1/1}}
  - {cast: Undo, targets: [high]}
  - resolve: all
  - expect: {high: {zone: graveyard, pt: 1/1, lacks: first strike}}
---
title: Level counters and Class levels have nothing to do with each other
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
players:
  Alice:
    battlefield: [{card: Caretaker's Talent, marked: {level: 3}, as: third}, {card: Caretaker's Talent, counters: {level: 3}, as: first}, {token: 1/1 white Soldier creature}, Caravan Escort, Mimic Glass]
    mana: W
  Bob: {}
script:
  - expect: {Soldier: {pt: 3/3}}
  - {activate: Mimic Glass, targets: [third, Caravan Escort]}
  - resolve: all
  - expect: {third: {pt: 1/1}, Soldier: {pt: 1/1}}
  - {activate: Mimic Glass, targets: [third, first]}
  - resolve: all
  - expect: {Soldier: {pt: 3/3}}
  - {activate: first, ability: 1, dry_run: true}

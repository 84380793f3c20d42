title: 610.3 What was exiled returns at once, with no trigger, to its owner
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Cell, cost: "{0}", type: Artifact,
     text: "{0}: Exile target creature until this artifact leaves the battlefield."}
players:
  Alice: {battlefield: [Cell, {card: Ox, owner: Bob}], hand: [Slay]}
  Bob: {}
script:
  - {activate: Cell, targets: [Ox]}
  - resolve: all
  - {cast: Slay, targets: [Cell]}
  - resolve: 1
  - expect: {stack: 0, Ox: {controller: Bob}}
---
title: 610.3a An activated ability exiles nothing if its source has left, though it has come back
cards:
  - {name: Blink, cost: "{0}", type: Instant,
     text: "Exile target permanent, then return it to the battlefield under its owner's control."}
  - {name: Cell, cost: "{0}", type: Artifact,
     text: "{0}: Exile target creature until this artifact leaves the battlefield."}
players:
  Alice: {battlefield: [Cell], hand: [Blink]}
  Bob: {battlefield: [{token: 1/1 white Soldier creature}]}
script:
  - {activate: Cell, targets: [Soldier]}
  - {cast: Blink, targets: [Cell]}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
---
title: 610.5 A spell has a granted ability from the moment that it is put on the stack
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Chief Engineer, Ox], hand: [Mind Stone]}
  Bob: {}
script:
  - cast: Mind Stone
  - expect: {stack: 1, Alice: {tapped: 2}}

title: Conniving grows only for a nonland, and still loots when the creature has gone
players:
  Alice: {battlefield: [Hypnotic Grifter, 9 Wastes, Mountain], hand: [Grizzly Bears, Shock]}
  Bob: {}
script:
  - activate: Hypnotic Grifter
  - choose: Wastes
  - resolve: all
  - activate: Hypnotic Grifter
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Hypnotic Grifter: {counters: {+1/+1: 1}}}
  - activate: Hypnotic Grifter
  - {cast: Shock, targets: [Hypnotic Grifter]}
  - resolve: all
  - expect: {Alice: {library: 37}}
---
title: A borrowed creature that has left still connives, for its last controller
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Exile target creature.
      Whenever a creature you control connives, you gain 1 life.
  - name: Old Ox
    cost: "{1}"
    type: Creature — Ox
    pt: 2/2
    text: |-
      {0}: This creature connives.
players:
  Alice: {battlefield: [Workbench, {card: Old Ox, owner: Bob}], library: [Forest]}
  Bob: {}
script:
  - {activate: Old Ox}
  - {activate: Workbench, targets: [Old Ox]}
  - resolve: all
  - expect: {Alice: {life: 21, library: 40}, Bob: {library: 40}}
---
title: Their controller says which of several creatures connives first
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Each creature connives.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant], library: [Forest, Shock]}
script:
  - {activate: Workbench}
  - resolve: all
  - {choose: {order: [Hill Giant, Grizzly Bears]}, by: Bob}
  - expect: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 3/3}}
---
title: Conniving X counts each nonland, and conniving 0 triggers nothing
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {X}: Target creature connives X.
      Whenever a creature you control connives, you gain 1 life.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears], library: [Shock, Forest, Opt], mana: CCC}
  Bob: {}
script:
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears], x: 0}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears], x: 3}
  - resolve: all
  - expect: {Alice: {life: 21}, Grizzly Bears: {pt: 4/4}}

title: Exploring takes a land, or else grows, with an empty library too
players:
  Alice:
    battlefield: [3 Forest]
    hand: [{card: Cenote Scout, as: one}, {card: Cenote Scout, as: two}, {card: Cenote Scout, as: three}]
    library: [Forest, Grizzly Bears]
    filler: none
  Bob: {}
script:
  - cast: Cenote Scout
  - resolve: all
  - cast: Cenote Scout
  - choose: yes
  - resolve: all
  - cast: Cenote Scout
  - resolve: all
  - expect: {one: {counters: {+1/+1: 0}}, two: {counters: {+1/+1: 1}}, three: {counters: {+1/+1: 1}}, Alice: {hand: {Forest: 1}, graveyard: {Grizzly Bears: 1}}}
---
title: A borrowed creature that has left still explores, for its last controller
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Exile target creature.
      Whenever a creature you control explores, you gain 1 life.
  - name: Old Ox
    cost: "{1}"
    type: Creature — Ox
    pt: 2/2
    text: |-
      {0}: This creature explores.
players:
  Alice: {battlefield: [Workbench, {card: Old Ox, owner: Bob}], library: [Forest]}
  Bob: {}
script:
  - {activate: Old Ox}
  - {activate: Workbench, targets: [Old Ox]}
  - resolve: all
  - expect: {Alice: {life: 21, library: 40}, Bob: {library: 40}}
---
title: Their controller says which of several creatures explores first
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Each creature explores.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant], library: [Forest, Shock]}
script:
  - {activate: Workbench}
  - resolve: all
  - {choose: {order: [Hill Giant, Grizzly Bears]}, by: Bob}
  - expect: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 3/3}}

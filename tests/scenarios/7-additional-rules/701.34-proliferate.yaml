title: Proliferating adds to each kind, and regenerating taps and heals
players:
  Alice:
    battlefield: [{card: Drudge Skeletons, counters: {charge: 1, +1/+1: 1}}, Wastes, Island, Swamp, Mountain]
    hand: [Contentious Plan, Lightning Bolt]
  Bob: {counters: {poison: 1}}
script:
  - cast: Contentious Plan
  - resolve: all
  - activate: Drudge Skeletons
  - resolve: all
  - {cast: Lightning Bolt, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {Drudge Skeletons: {pt: 3/3}, Bob: {counters: {poison: 2}}}
  - expect: {Drudge Skeletons: {tapped: true, damage: 0, counters: {charge: 2}}}
---
title: Proliferating gives a chosen player one of each kind, and passes over the rest
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Proliferate.
players:
  Alice: {battlefield: [Workbench, {card: Grizzly Bears, counters: {+1/+1: 1}}], counters: {poison: 1}}
  Bob: {counters: {poison: 2, energy: 1}}
script:
  - {activate: Workbench}
  - resolve: all
  - choose: [Bob]
  - expect: {Bob: {counters: {poison: 3, energy: 2}}, Alice: {counters: {poison: 1}}, Grizzly Bears: {pt: 3/3}}

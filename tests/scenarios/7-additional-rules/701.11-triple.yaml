title: Tripling adds twice the power and toughness
players:
  Alice: {battlefield: [8 Forest, Craw Wurm], hand: [Tifa's Limit Break]}
  Bob: {}
script:
  - {cast: Tifa's Limit Break, modes: [3], targets: [Craw Wurm]}
  - resolve: all
  - expect: {Craw Wurm: {pt: 18/12}}
---
title: Tripling a negative power takes twice as much again, and outlasts a new base
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature gets -3/-0 until end of turn.
      {0}: Triple target creature's power and toughness until end of turn.
      {0}: Target creature has base power and toughness 5/5 until end of turn.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: -3/6}}
  - {activate: Workbench, ability: 3, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 0/9}}

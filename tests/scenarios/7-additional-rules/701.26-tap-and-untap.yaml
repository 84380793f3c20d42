title: A creature can't become untapped
players:
  Alice: {hand: [Frozen in Ice, Vitalize], battlefield: [Hill Giant], mana: UUUG}
  Bob: {}
script:
  - {cast: Frozen in Ice, targets: [Hill Giant]}
  - resolve: all
  - cast: Vitalize
  - go_to: {turn: 3, step: main1}
  - expect: {Hill Giant: {tapped: true}}
---
title: What is tapped can't become tapped, nor what is untapped untapped
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Tap target creature.
      {0}: Untap target creature.
      Whenever a creature you control becomes tapped, you gain 1 life.
      Whenever a creature you control becomes untapped, you gain 10 life.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 21}}
  - {activate: Workbench, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 31}}

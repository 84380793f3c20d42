title: To convert turns only a double-faced permanent, and is not turning face up
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Convert target creature.
      Whenever a permanent is turned face up, you gain 1 life.
players:
  Alice: {battlefield: [Workbench, Delver of Secrets, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench, targets: [Delver of Secrets]}
  - resolve: all
  - {activate: Workbench, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Insectile Aberration: {pt: 3/2}, Grizzly Bears: {pt: 2/2}, Alice: {life: 20}}
---
title: What can't transform can't convert
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Convert target creature.
      Creatures you control can't transform.
players:
  Alice: {battlefield: [Workbench, Delver of Secrets]}
  Bob: {}
script:
  - {activate: Workbench, targets: [Delver of Secrets]}
  - resolve: all
  - expect: {Delver of Secrets: {pt: 1/1}}

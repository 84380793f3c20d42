title: To transform turns only a double-faced permanent, and is not turning face up
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Transform target creature.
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
title: An ability does not turn its source back after another effect has converted it
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Convert target creature.
players:
  Alice: {battlefield: [Workbench, Ulvenwald Captive], mana: GGGGGGG}
  Bob: {}
script:
  - {activate: Ulvenwald Captive, ability: 2}
  - {activate: Workbench, targets: [Ulvenwald Captive]}
  - resolve: all
  - expect: {Alice: {battlefield: {Ulvenwald Abomination: 1}}}

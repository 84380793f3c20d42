title: A harnessed permanent gains its last ability
players:
  Alice: {battlefield: [The Soul Stone, Grizzly Bears, 6 Wastes, Swamp], graveyard: [Craw Wurm]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {graveyard: 1}}
  - {activate: The Soul Stone, ability: 2}
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {battlefield: {Craw Wurm: 1}}}
---
title: A copy of a harnessed permanent is not harnessed
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Create a token that's a copy of target artifact.
  - name: Relic
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Harness this artifact.
players:
  Alice: {battlefield: [Workbench, Relic]}
  Bob: {}
script:
  - {activate: Relic}
  - resolve: all
  - {activate: Workbench, targets: [Relic]}
  - resolve: all
  - expect: {Relic: {is: [harnessed], is_not: [token]}}
  - expect: {Relic: {is: [token], is_not: [harnessed]}}

title: A party has at most one of each of four classes (700.8)
players:
  Alice: {battlefield: [2 Soul Warden, Prodigal Sorcerer, 4 Wastes], hand: [Sea Gate Colossus, Wastes]}
  Bob: {}
script:
  - {cast: Sea Gate Colossus, refused: true}
  - play: Wastes
  - cast: Sea Gate Colossus
  - expect: {stack: 1}
---
title: A changeling fills the one place in a party that makes it largest
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You gain 1 life for each creature in your party.
players:
  Alice: {battlefield: [Workbench, Changeling Outcast, 2 Soul Warden]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: A party is full with four creatures, and not with three changelings
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: If you have a full party, you gain 4 life.
players:
  Alice: {battlefield: [Workbench, 3 Changeling Outcast], hand: [Changeling Outcast], mana: B}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - cast: Changeling Outcast
  - resolve: all
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: A party has up to one creature for each of its types
players:
  Alice: {battlefield: [5 Plains, Universal Automaton, 2 Soul Warden, Hill Giant], hand: [Stick Together]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Stick Together
  - resolve: all
  - choose: [Soul Warden]
  - expect: {Alice: {battlefield: {Soul Warden: 1, Universal Automaton: 1, Hill Giant: 0}}, Bob: {battlefield: 0}}

title: A suspected creature has menace and can't block
players:
  Alice: {battlefield: [3 Wastes, 2 Swamp], hand: [It Doesn't Add Up], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: It Doesn't Add Up, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - attack: [Hill Giant]
  - {block: {Grizzly Bears: Hill Giant}, refused: true}
  - expect: {Grizzly Bears: {has: menace, is: suspected}}
---
title: A suspected creature that loses its abilities can block
players:
  Alice: {battlefield: [3 Wastes, 2 Swamp], hand: [It Doesn't Add Up], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant, Wastes, Island], hand: [Turn to Frog]}
script:
  - {cast: It Doesn't Add Up, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Turn to Frog, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
---
title: A copy of a suspected creature is not suspected, nor is one that is cleared
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Suspect target creature.
      {0}: Create a token that's a copy of target creature.
      {0}: All suspected creatures are no longer suspected.
players:
  Alice: {battlefield: [Workbench, {card: Grizzly Bears, as: first}]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1, targets: [first]}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [first]}
  - resolve: all
  - expect: {first: {has: [menace]}, Grizzly Bears: {is: [token], lacks: [menace]}}
  - {activate: Workbench, ability: 3}
  - resolve: all
  - expect: {first: {lacks: [menace]}}
---
title: Suspecting a creature again does not give back the menace that it lost
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Suspect target creature.
      {0}: Target creature loses all abilities until end of turn.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {lacks: [menace]}}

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

title: The Ring gains its abilities in order, for its bearer
players:
  Alice: {battlefield: [Grizzly Bears, 4 Island], hand: [4 Birthday Escape]}
  Bob: {battlefield: [Hill Giant, Wall of Wood]}
script:
  - cast: Birthday Escape
  - resolve: all
  - cast: Birthday Escape
  - resolve: all
  - cast: Birthday Escape
  - resolve: all
  - expect: {Grizzly Bears: {is: legendary}}
  - attack: [Grizzly Bears]
  - choose: Wastes
  - resolve: all
  - {block: {Hill Giant: Grizzly Bears}, refused: true}
  - block: {Wall of Wood: Grizzly Bears}
  - go_to: main2
  - expect: {Bob: {graveyard: 1}, Alice: {graveyard: 4}}
  - go_to: {turn: 3, step: main1}
  - cast: Birthday Escape
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: {turn: 3, step: main2}
  - expect: {Bob: {life: 15}}
---
title: A creature stops being a Ring-bearer for good when another player takes it
players:
  Alice: {battlefield: [Grizzly Bears, Island], hand: [Birthday Escape]}
  Bob: {battlefield: [3 Wastes, 2 Mountain], hand: [Act of Aggression]}
script:
  - cast: Birthday Escape
  - resolve: all
  - {cast: Act of Aggression, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {controller: Alice, is_not: legendary}}

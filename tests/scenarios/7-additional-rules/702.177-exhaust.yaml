title: 702.177b (1) An exhausted mana ability can't be used again to pay for another exhaust ability
players:
  Alice:
    battlefield:
      - {card: Elvish Refueler, as: elf}
      - {card: "Loot, the Pathfinder", as: loot}
      - Forest
  Bob: {}
script:
  - {activate: loot, ability: 1}
  - choose: green
  - activate: elf
  - resolve: all
  - expect: {elf: {counters: {+1/+1: 1}}}
  - go_to: {turn: 3, step: main1}
  - {activate: elf, refused: "118.3"}
  - {activate: loot, ability: 1}
  - choose: green
  - {activate: elf, refused: "602.5b"}
---
title: 702.177b (1) With other mana, the first exhaust ability of a turn may be an old one
players:
  Alice: {battlefield: [{card: Elvish Refueler, as: elf}, 4 Forest]}
  Bob: {}
script:
  - activate: elf
  - resolve: all
  - {activate: elf, refused: "602.5b"}
  - go_to: {turn: 3, step: main1}
  - activate: elf
  - resolve: all
  - expect: {elf: {counters: {+1/+1: 2}}}
---
title: An exhaust ability is used once by each object
players:
  Alice: {battlefield: [Mai, Jaded Edge, 6 Wastes, Plains], hand: [Cloudshift]}
  Bob: {}
script:
  - activate: Mai, Jaded Edge
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: Mai, Jaded Edge, refused: true}
  - {cast: Cloudshift, targets: [Mai, Jaded Edge]}
  - resolve: all
  - activate: Mai, Jaded Edge
  - resolve: all
  - expect: {Mai, Jaded Edge: {has: double strike}}

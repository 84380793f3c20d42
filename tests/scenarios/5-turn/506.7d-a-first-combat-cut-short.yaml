title: A second combat is too late for "before attackers are declared", though the first was ended
players:
  Alice:
    battlefield: [Fire Bowman, Grizzly Bears, 6 Plateau]
    hand: [Mandate of Peace, Relentless Assault]
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - cast: Mandate of Peace
  - resolve: all
  - cast: Relentless Assault
  - resolve: all
  - go_to: begin_combat
  - {activate: Fire Bowman, targets: [Bob], refused: "602.5"}
---
title: So it is if the first was skipped
players:
  Alice: {battlefield: [Fire Bowman, 4 Mountain], hand: [Relentless Assault]}
  Bob: {battlefield: [{card: Stonehorn Dignitary, entering: true}]}
script:
  - resolve: all
  - go_to: main2
  - cast: Relentless Assault
  - resolve: all
  - go_to: begin_combat
  - {activate: Fire Bowman, targets: [Bob], refused: "602.5"}

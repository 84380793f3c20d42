title: Odric shares hexproof from black, and not hexproof
players:
  Alice: {battlefield: ["Odric, Lunarch Marshal", Knight of Grace, Grizzly Bears]}
  Bob: {battlefield: [Swamp, Mountain], hand: [Fatal Push, Shock]}
script:
  - go_to: begin_combat
  - resolve: all
  - {cast: Fatal Push, targets: [Grizzly Bears], by: Bob, refused: true}
  - {cast: Shock, targets: [Grizzly Bears], by: Bob}
---
title: Odric shares plain hexproof
players:
  Alice: {battlefield: ["Odric, Lunarch Marshal", Slippery Bogle, Grizzly Bears]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - go_to: begin_combat
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears], by: Bob, refused: "702.11b"}

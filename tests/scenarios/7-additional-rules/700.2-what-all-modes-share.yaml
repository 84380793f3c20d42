title: X can't be 0 in any mode
players:
  Alice: {battlefield: [{card: "Marath, Will of the Wild", counters: {+1/+1: 3}}, 2 Forest]}
  Bob: {}
script:
  - {activate: "Marath, Will of the Wild", modes: [3], x: 0, refused: true}
  - {activate: "Marath, Will of the Wild", modes: [2], x: 2, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}, "Marath, Will of the Wild": {pt: 1/1}}
---
title: What follows "choose one and" is done with either mode
players:
  Alice: {battlefield: ["Glorfindel, Dauntless Rescuer", Island], hand: [Opt]}
  Bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - cast: Opt
  - resolve: all
  - choose: {modes: [2]}
  - expect: {"Glorfindel, Dauntless Rescuer": {pt: 4/3}}
  - attack: ["Glorfindel, Dauntless Rescuer"]
  - block: {Grizzly Bears: "Glorfindel, Dauntless Rescuer", Gray Ogre: "Glorfindel, Dauntless Rescuer"}
    refused: true
---
title: As many modes as payments
players:
  Alice: {battlefield: ["Hawkeye, Master Marksman", 2 Mountain]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: ["Hawkeye, Master Marksman"]
  - resolve: all
  - choose: yes
  - choose: 2
  - choose: {modes: [1, 2]}
  - choose: Grizzly Bears
  - choose: Bob
  - expect: {Bob: {life: 18}}

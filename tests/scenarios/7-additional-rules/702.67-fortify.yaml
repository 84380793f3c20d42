title: Fortify and equip are for one's own, at sorcery speed
players:
  Alice: {battlefield: [Darksteel Garrison, Bonesplitter, Grizzly Bears, 3 Wastes, Plains]}
  Bob: {battlefield: [Ornithopter]}
script:
  - {activate: Bonesplitter, targets: [Ornithopter], refused: true}
  - {activate: Darksteel Garrison, targets: [Plains]}
  - {activate: Bonesplitter, targets: [Grizzly Bears], refused: true}
  - resolve: all
  - {activate: Bonesplitter, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Plains: {has: indestructible}, Bonesplitter: {attached_to: Grizzly Bears}}
---
title: Either of two fortify abilities may be used
cards:
  - {name: Rampart, cost: "{0}", type: Artifact — Fortification, text: "Fortify {W}\nFortify {U}"}
players:
  Alice: {battlefield: [Rampart, Wastes, Forest], mana: WU}
  Bob: {}
script:
  - {activate: Rampart, targets: [Wastes], ability: 2}
  - resolve: all
  - expect: {Alice: {mana: W}}
  - {activate: Rampart, targets: [Forest], ability: 1}
  - resolve: all
  - expect: {Rampart: {attached_to: Forest}}

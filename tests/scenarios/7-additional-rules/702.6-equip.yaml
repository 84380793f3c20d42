title: A narrower equip limits its own target, and not what the Equipment may be on
cards:
  - {name: Lance, cost: "{0}", type: Artifact — Equipment, text: "Equip Knight {0}\nEquip {1}"}
players:
  Alice: {battlefield: [Lance, Grizzly Bears, Youthful Knight], mana: C}
  Bob: {battlefield: [White Knight]}
script:
  - {activate: Lance, targets: [Grizzly Bears], ability: 1, refused: true}
  - {activate: Lance, targets: [White Knight], ability: 1, refused: true}
  - {activate: Lance, targets: [Youthful Knight], ability: 1}
  - resolve: all
  - expect: {Alice: {mana: C}}
  - {activate: Lance, targets: [Grizzly Bears], ability: 2}
  - resolve: all
  - expect: {Lance: {attached_to: Grizzly Bears}}
---
title: Luxior equips a planeswalker, which is then a creature
players:
  Alice: {battlefield: ["Luxior, Giada's Gift", Jace Beleren, Island]}
  Bob: {}
script:
  - {activate: "Luxior, Giada's Gift", ability: Equip planeswalker, targets: [Jace Beleren]}
  - resolve: all
  - expect: {Jace Beleren: {pt: 3/3, is_not: [planeswalker]}}

title: Overgrown Zealot's two mana turn a permanent face up, but cast no spell
players:
  Alice:
    battlefield: [Overgrown Zealot, {card: Willbender, face_down: true, as: hidden}]
    hand: [Grizzly Bears]
  Bob: {}
script:
  - {cast: Grizzly Bears, refused: "106.6"}
  - special: hidden
  - expect: {Willbender: {pt: 1/2}, Overgrown Zealot: {tapped: true}}
---
title: Karfell Harbinger's mana foretells a creature card, which it could not cast
players:
  Alice: {battlefield: [Karfell Harbinger, Island], hand: [Augury Raven, Lord of Atlantis]}
  Bob: {}
script:
  - {cast: Lord of Atlantis, refused: "106.6"}
  - special: Augury Raven
  - expect: {Alice: {exile: 1}}
---
title: Creeping Peeper's mana unlocks a door, but foretells nothing
players:
  Alice: {battlefield: [Creeping Peeper, Mountain, Steaming Sauna], hand: [Augury Raven]}
  Bob: {}
script:
  - {special: Augury Raven, refused: "106.6"}
  - special: Roaring Furnace
  - expect: {Creeping Peeper: {tapped: true}}

title: Split second stops spells and abilities, but not mana
players:
  Alice: {battlefield: [2 Wastes, Forest], hand: [Krosan Grip]}
  Bob: {battlefield: [Mind Stone, 2 Island], hand: [Counterspell]}
script:
  - {cast: Krosan Grip, targets: [Mind Stone]}
  - {cast: Counterspell, targets: [Krosan Grip], by: Bob, refused: "702.61a"}
  - {activate: Mind Stone, ability: 2, by: Bob, refused: "702.61a"}
  - {activate: Mind Stone, ability: 1, by: Bob}
---
title: Split second stops spells but not mana abilities
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Pinger, cost: "{0}", type: Creature — Beast, text: "{T}: This creature deals 1 damage to target player.", pt: 1/2}
  - {name: Snap, cost: "{0}", type: Instant, text: "Split second\nYou gain 2 life."}
players:
  Alice: {battlefield: [Pinger, Forest], hand: [Snap, Zap]}
  Bob: {}
script:
  - cast: Snap
  - {cast: Zap, targets: [Bob], refused: "702.61"}
  - {activate: Pinger, targets: [Bob], refused: "702.61"}
  - {activate: Forest, dry_run: true}
---
title: Split second lets a creature be turned face up, and its ability trigger
cards:
  - {name: Snap, cost: "{0}", type: Instant, text: "Split second, split second\nYou gain 2 life."}
players:
  Alice: {hand: [Snap]}
  Bob: {battlefield: [{card: Voidmage Apprentice, face_down: true, as: mage}, 4 Island]}
script:
  - cast: Snap
  - {special: mage, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 20, graveyard: 1}}

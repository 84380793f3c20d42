title: Fluctuator lessens its controller's cycling costs, typecycling too, and nobody else's
players:
  Alice: {battlefield: [Fluctuator], hand: [Drifting Meadow, Noble Templar]}
  Bob: {hand: [Remote Isle]}
script:
  - {activate: Remote Isle, by: Bob, ability: Cycling, refused: "118.3"}
  - {activate: Drifting Meadow, ability: Cycling}
  - activate: Noble Templar
  - expect: {Alice: {graveyard: 2}}
---
title: Suppression Field taxes every ability but a mana ability, in any zone
players:
  Alice: {battlefield: [3 Plains, Prodigal Sorcerer], hand: [Drifting Meadow]}
  Bob: {battlefield: [Suppression Field]}
script:
  - {activate: Drifting Meadow, ability: Cycling, refused: "118.3"}
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - expect: {Alice: {tapped: {Plains: 2}}}
---
title: Kopala taxes an opponent's ability only if it targets a Merfolk
players:
  Alice: {battlefield: [2 Prodigal Sorcerer, Island]}
  Bob: {battlefield: ["Kopala, Warden of Waves"]}
script:
  - {activate: Prodigal Sorcerer, targets: ["Kopala, Warden of Waves"], refused: true}
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - expect: {Island: {tapped: false}}
---
title: Eidolon of Obstruction makes an opponent's loyalty ability cost mana
players:
  Alice: {battlefield: [Jace Beleren], hand: [Island]}
  Bob: {battlefield: [Eidolon of Obstruction]}
script:
  - {activate: Jace Beleren, ability: "+2", refused: "118.3"}
  - play: Island
  - {activate: Jace Beleren, ability: "+2"}
  - expect: {Island: {tapped: true}}
---
title: Power Artifact makes Basalt Monolith untap for one mana, and no less
players:
  Alice:
    battlefield:
      - {card: Basalt Monolith, tapped: true}
      - {card: Power Artifact, attached_to: Basalt Monolith, count: 2}
      - 2 Island
  Bob: {}
script:
  - {activate: Basalt Monolith, ability: "{3}"}
  - resolve: all
  - expect: {Alice: {tapped: 1}, Basalt Monolith: {tapped: false}}
---
title: Ghostfire Blade is cheap to equip only to a colorless creature
players:
  Alice: {battlefield: [Ghostfire Blade, Ornithopter, Grizzly Bears, Wastes]}
  Bob: {}
script:
  - {activate: Ghostfire Blade, targets: [Grizzly Bears], refused: true}
  - {activate: Ghostfire Blade, targets: [Ornithopter]}
  - resolve: all
  - expect: {Ornithopter: {pt: 2/4}}
---
title: Firemind Vessel's two mana are never of one color
players:
  Alice: {battlefield: [Firemind Vessel], hand: [Lord of Atlantis, Watchwolf]}
  Bob: {}
script:
  - {cast: Lord of Atlantis, refused: "118.3"}
  - expect: {Firemind Vessel: {could_produce: WUBRG}}
  - cast: Watchwolf
---
title: Bladegraft Aspirant lessens an Equipment's ability that targets it, and no other
players:
  Alice: {battlefield: [Bladegraft Aspirant, Bonesplitter, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Bonesplitter, targets: [Grizzly Bears], refused: true}
  - {activate: Bonesplitter, targets: [Bladegraft Aspirant]}

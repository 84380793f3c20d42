title: Protection stops blocks, targets and Auras of a color, but not its sweepers
players:
  Alice: {battlefield: [Black Knight]}
  Bob: {battlefield: [Serra Angel, 2 Wastes, 3 Plains], hand: [Swords to Plowshares, Wrath of God]}
script:
  - attack: [Black Knight]
  - {block: {Serra Angel: Black Knight}, refused: "702.16f"}
  - {cast: Swords to Plowshares, targets: [Black Knight], by: Bob, refused: "702.16b"}
  - go_to: {turn: 2, step: main1}
  - {cast: Wrath of God, by: Bob}
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
---
title: Its protection stops targeting and damage until the next turn
players:
  Alice: {battlefield: [4 Wastes], hand: [The One Ring]}
  Bob: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - cast: The One Ring
  - resolve: all
  - activate: The One Ring
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Alice], by: Bob, refused: true}
  - attack: [Grizzly Bears]
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {life: 19, hand: 2}}
---
title: Protection from colored spells is none from their abilities
players:
  Alice: {battlefield: [2 Wastes, 2 Plains], hand: [Swords to Plowshares, Oblivion Ring]}
  Bob: {battlefield: [Emrakul, the Aeons Torn]}
script:
  - {cast: Swords to Plowshares, targets: [Emrakul, the Aeons Torn], refused: true}
  - cast: Oblivion Ring
  - resolve: all
  - expect: {Bob: {exile: 1}}
---
title: 702.16 Granted protection is from the color that the granting effect chose
players:
  Alice: {battlefield: [Savannah Lions], hand: [Brave the Elements, Shock, Disfigure], mana: WRB}
  Bob: {}
script:
  - cast: Brave the Elements
  - resolve: all
  - choose: red
  - {cast: Shock, targets: [Savannah Lions], refused: "702.16b"}
  - {cast: Disfigure, targets: [Savannah Lions], dry_run: true}
---
title: Protection stops damage, Auras, blockers and targeting
cards:
  - {name: Imp, cost: "{B}", type: Creature — Imp, text: Flying, pt: 1/1}
  - {name: Saint, cost: "{0}", type: Creature — Beast, text: Protection from black, pt: 1/1}
  - {name: Rot, cost: "{B}", type: Sorcery, text: Rot deals 1 damage to each creature.}
  - {name: Curse, cost: "{B}", type: Enchantment — Aura, text: Enchant creature}
players:
  Alice: {battlefield: [Saint, {card: Curse, attached_to: Saint}, Swamp], hand: [Rot]}
  Bob: {battlefield: [Imp]}
script:
  - expect: {Curse: {zone: graveyard}}
  - attack: [Saint]
  - {block: {Imp: Saint}, refused: "702.16"}
  - go_to: main2
  - cast: Rot
  - resolve: all
  - expect: {Saint: {damage: 0}, Imp: {zone: graveyard}}

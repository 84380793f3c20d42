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
---
title: Protection from a type covers a source of that type in any zone
cards:
  - {name: Loner, cost: "{0}", type: Creature — Beast, pt: 1/5, text: "Protection from creatures"}
  - {name: Spitter, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "{0}, Discard this card: It deals 2 damage to each creature."}
  - {name: Sniper, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "{0}, Discard this card: It deals 2 damage to target creature."}
players:
  Alice: {hand: [Spitter, Sniper]}
  Bob: {battlefield: [Loner, Craw Wurm]}
script:
  - {activate: Sniper, targets: [Loner], refused: "702.16b"}
  - activate: Spitter
  - resolve: all
  - expect: {Loner: {damage: 0}, Craw Wurm: {damage: 2}}
---
title: Protection from two colors, or from each, is from each of them and no other
cards:
  - {name: Prism Knight, cost: "{0}", type: Creature — Beast, pt: 1/5,
     text: "Protection from each color, protection from red"}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {mana: RBU, hand: [Shock, Disfigure, Unsummon, Quick Zap]}
  Bob: {battlefield: [Paladin en-Vec, Prism Knight]}
script:
  - {cast: Shock, targets: [Paladin en-Vec], refused: "702.16b"}
  - {cast: Disfigure, targets: [Paladin en-Vec], refused: "702.16b"}
  - {cast: Unsummon, targets: [Paladin en-Vec], dry_run: true}
  - {cast: Unsummon, targets: [Prism Knight], refused: "702.16b"}
  - {cast: Shock, targets: [Prism Knight], refused: "702.16b"}
  - {cast: Quick Zap, targets: [Prism Knight], dry_run: true}
---
title: Protection from everything stops even what has no characteristics
cards:
  - {name: Quake Dart, cost: "{0}", type: Instant,
     text: "Quake Dart deals 2 damage to each creature."}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [Progenitus, {card: Bonesplitter, attached_to: Progenitus}], hand: [Quick Zap, Quake Dart]}
  Bob: {battlefield: [{card: Hill Giant, face_down: true, as: hidden}, Craw Wurm]}
script:
  - expect: {Bonesplitter: {attached_to: none}}
  - {cast: Quick Zap, targets: [Progenitus], refused: "702.16"}
  - attack: [Progenitus]
  - {block: {hidden: Progenitus}, refused: "702.16"}
  - {block: {Craw Wurm: Progenitus}, refused: "702.16"}
  - cast: Quake Dart
  - resolve: all
  - expect: {Progenitus: {damage: 0}, Craw Wurm: {damage: 2}}
---
title: Protection from each opponent covers what they control, and their cards that nobody controls
cards:
  - {name: Hermit, cost: "{0}", type: Creature — Beast, pt: 1/9,
     text: "Protection from each of your opponents"}
  - {name: Spitter, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "{0}, Discard this card: It deals 2 damage to each creature."}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [Hermit, {card: Prodigal Sorcerer, owner: Bob}], hand: [Quick Zap]}
  Bob: {hand: [Spitter]}
  Carol: {hand: [Quick Zap]}
script:
  - {cast: Quick Zap, targets: [Hermit], by: Carol, refused: "702.16"}
  - {activate: Spitter, by: Bob}
  - resolve: all
  - expect: {Hermit: {damage: 0}}
  - {cast: Quick Zap, targets: [Hermit]}
  - resolve: all
  - expect: {Hermit: {damage: 2}}
---
title: An Aura's protection spares that Aura, but another instance does not
cards:
  - {name: Pale Veil, cost: "{0}", type: Instant,
     text: "Target creature gains protection from white until end of turn."}
players:
  Alice: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}], mana: WW, hand: [White Ward, Pale Veil]}
  Bob: {}
script:
  - {cast: White Ward, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {White Ward: {attached_to: Grizzly Bears}, Holy Strength: {zone: graveyard}}
  - {cast: Pale Veil, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {White Ward: {zone: graveyard}}
---
title: Spectra Ward removes no Aura, but it does a colored Equipment, and lets no new Aura on
players:
  Alice: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, {card: Ancestral Blade, attached_to: Grizzly Bears}], mana: WWWWWW, hand: [Spectra Ward, Lifelink]}
  Bob: {}
script:
  - {cast: Spectra Ward, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/6}, Ancestral Blade: {attached_to: none}}
  - {cast: Lifelink, targets: [Grizzly Bears], refused: "702.16b"}
---
title: Benevolent Blessing spares only its controller's attachments that are there already
players:
  Alice: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Ancestral Blade], mana: WWW, hand: [Benevolent Blessing]}
  Bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - {cast: Benevolent Blessing, targets: [Grizzly Bears]}
  - choose: white
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/4}, Pacifism: {zone: graveyard}, Benevolent Blessing: {attached_to: Grizzly Bears}}
  - {activate: Ancestral Blade, targets: [Grizzly Bears], refused: "702.16b"}

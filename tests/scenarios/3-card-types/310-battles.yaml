title: To attack your own Siege is not to attack you or your planeswalker
strict: false
players:
  Alice: {battlefield: [Blood Reckoning, Grizzly Bears, Invasion of Zendikar]}
  Bob: {}
script:
  - attack: {Grizzly Bears: Invasion of Zendikar}
  - expect: {stack: 0}
---
title: Attacking a battle is not attacking its controller or their planeswalker
players:
  Alice:
    battlefield: [Invasion of Dominaria, Isperia, Supreme Judge, {card: Vow of Duty, attached_to: Grizzly Bears}]
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
script:
  - choose: Carol
  - go_to: {turn: 2, step: main1}
  - {attack: {Grizzly Bears: Alice}, refused: true}
  - attack: {Grizzly Bears: Invasion of Dominaria}
  - expect: {stack: 0}
---
title: Taking all its counters defeats a Siege
players:
  Alice: {battlefield: [Invasion of Dominaria, Vampire Hexmage]}
  Bob: {}
script:
  - {activate: Vampire Hexmage, targets: [Invasion of Dominaria]}
  - resolve: all
  - expect: {Alice: {battlefield: {Serra Faithkeeper: 1}}}
---
title: Lifelink counts all damage to a battle
players:
  Alice: {battlefield: [{card: Invasion of Dominaria, counters: {defense: 1}}, Vampire Nighthawk]}
  Bob: {}
script:
  - attack: {Vampire Nighthawk: Invasion of Dominaria}
  - go_to: main2
  - expect: {Alice: {life: 22}}
---
title: The protector is the defending player
players:
  Alice: {battlefield: [Invasion of Dominaria, Ulamog's Crusher]}
  Bob: {battlefield: [2 Grizzly Bears]}
  Carol: {battlefield: [2 Grizzly Bears]}
script:
  - choose: Carol
  - attack: {Ulamog's Crusher: Invasion of Dominaria}
  - resolve: all
  - expect: {Carol: {battlefield: 0}, Bob: {battlefield: 2}}
---
title: Doubling Season doubles a battle's defense
players:
  Alice: {battlefield: [Doubling Season, 2 Wastes, Plains], hand: [Invasion of Dominaria]}
  Bob: {}
script:
  - cast: Invasion of Dominaria
  - resolve: all
  - expect: {Invasion of Dominaria: {counters: {defense: 10}}}
---
title: A Siege is attacked by its controller, defended by its protector, and cast when it falls
players:
  Alice: {battlefield: [Craw Wurm, Grizzly Bears, 2 Wastes, Plains], hand: [Invasion of Dominaria]}
  Bob: {battlefield: [Ornithopter]}
script:
  - cast: Invasion of Dominaria
  - resolve: all
  - attack: {Craw Wurm: Invasion of Dominaria, Grizzly Bears: Invasion of Dominaria}
  - block: {Ornithopter: Grizzly Bears}
  - go_to: combat_damage
  - resolve: all
  - expect: {Serra Faithkeeper: {pt: 4/4, mana_value: 3, controller: Alice}, Bob: {life: 20}, Alice: {life: 24}}
---
title: A protector can't attack the battle
players:
  Alice: {battlefield: [Invasion of Dominaria]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - go_to: {turn: 2, step: main1}
  - {attack: {Grizzly Bears: Invasion of Dominaria}, refused: true}
---
title: A Siege whose last trigger is countered goes to the graveyard
players:
  Alice:
    battlefield: [{card: Invasion of Dominaria, counters: {defense: 3}}, Mountain]
    hand: [Lightning Bolt]
  Bob: {battlefield: [Island], hand: [Stifle]}
script:
  - {cast: Lightning Bolt, targets: [Invasion of Dominaria]}
  - resolve: 1
  - {cast: Stifle, targets: [Invasion of Dominaria], by: Bob}
  - resolve: all
  - expect: {Alice: {graveyard: {Invasion of Dominaria: 1}}}
---
title: A Siege gets a new protector when the first leaves the game
players:
  Alice: {battlefield: [Invasion of Dominaria, Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  Bob: {life: 3}
  Carol: {battlefield: [Ornithopter]}
script:
  - choose: Bob
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - attack: {Grizzly Bears: Invasion of Dominaria}
  - block: {Ornithopter: Grizzly Bears}
  - go_to: main2
  - expect: {Invasion of Dominaria: {counters: {defense: 5}}}
---
title: A battle card has its printed defense, and a battle its counters
cards:
  - {name: Survey, cost: "{0}", type: Sorcery, text: "You gain life equal to the defense of target battle card in your graveyard."}
  - {name: Scout, cost: "{0}", type: Sorcery, text: "You gain life equal to the defense of target battle."}
  - {name: Fort, cost: "{0}", type: Battle — Siege, defense: 5}
players:
  Alice: {hand: [Survey, Scout], graveyard: [Fort], battlefield: [{card: Fort, counters: {defense: 2}}]}
  Bob: {}
script:
  - {cast: Survey, targets: [Fort]}
  - resolve: all
  - expect: {Alice: {life: 25}}
  - {cast: Scout, targets: [Fort]}
  - resolve: all
  - expect: {Alice: {life: 27}}

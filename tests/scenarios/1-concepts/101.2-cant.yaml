title: Conduit of Worlds casts a card only as the turn's first spell, and then no other can be cast
players:
  Alice:
    battlefield: [Conduit of Worlds, 4 Forest]
    graveyard: [Grizzly Bears, Mountain]
    hand: [Giant Growth]
  Bob: {}
script:
  - play: Mountain
  - {activate: Conduit of Worlds, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1, Mountain: 1}}}
  - {cast: Giant Growth, targets: [Grizzly Bears], refused: "101.2"}
---
title: Conduit of Worlds counts itself as a spell cast this turn, and then forbids nothing
players:
  Alice: {battlefield: [8 Forest], graveyard: [Grizzly Bears], hand: [Conduit of Worlds, Llanowar Elves]}
  Bob: {}
script:
  - cast: Conduit of Worlds
  - resolve: all
  - {activate: Conduit of Worlds, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}}
  - {cast: Llanowar Elves, dry_run: true}
---
title: Single Combat leaves each player one, and bars creature spells through its caster's next turn
players:
  Alice: {battlefield: [5 Plains, Savannah Lions, Hill Giant], hand: [Single Combat, Memnite]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm, Jace Beleren], hand: [Ornithopter, Mox Opal]}
script:
  - cast: Single Combat
  - choose: Hill Giant
  - {choose: Jace Beleren, by: Bob}
  - resolve: all
  - expect:
      Alice: {graveyard: {Savannah Lions: 1, Hill Giant: 0}}
      Bob: {battlefield: {Jace Beleren: 1}, graveyard: 2}
  - go_to: {turn: 2, step: main1}
  - {cast: Ornithopter, by: Bob, refused: "101.2"}
  - {cast: Mox Opal, by: Bob, dry_run: true}
  - go_to: {turn: 3, step: main2}
  - {cast: Memnite, refused: "101.2"}
  - go_to: {turn: 4, step: main1}
  - {cast: Ornithopter, by: Bob}
---
title: If Single Combat's caster leaves the game, it lasts until their next turn would have begun
players:
  Alice: {battlefield: [5 Plains], hand: [Single Combat], life: 3}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt, Ornithopter]}
  Carol: {hand: [Memnite]}
script:
  - cast: Single Combat
  - resolve: all
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
  - go_to: {turn: 3, step: main1}
  - {cast: Memnite, by: Carol, refused: "101.2"}
  - go_to: {turn: 4, step: main1}
  - {cast: Ornithopter, by: Bob}
---
title: A creature that survives Incinerate can't be regenerated later that turn
players:
  Alice: {battlefield: [3 Mountain], hand: [Incinerate, Shock]}
  Bob: {battlefield: [Forest, Craw Wurm], hand: [Regenerate], mana: G}
script:
  - {cast: Regenerate, by: Bob, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Incinerate, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Craw Wurm: {damage: 3}}
  - {cast: Shock, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Bob: {graveyard: {Craw Wurm: 1}}}
---
title: A creature whose damage from Incinerate was prevented can still be regenerated
players:
  Alice: {battlefield: [2 Mountain, 2 Swamp], hand: [Incinerate, Doom Blade]}
  Bob: {battlefield: [Grizzly Bears], hand: [Regenerate, Healing Salve], mana: GGW}
script:
  - {cast: Regenerate, by: Bob, targets: [Grizzly Bears]}
  - {cast: Healing Salve, by: Bob, modes: [2], targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Incinerate, targets: [Grizzly Bears], pay: [Mountain, Mountain]}
  - resolve: all
  - {cast: Doom Blade, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {tapped: true}}
---
title: Sigarda stops an opponent's edict, and not her controller's own costs
players:
  Alice: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
  Bob: {battlefield: ["Sigarda, Host of Herons", Mogg Fanatic]}
script:
  - {cast: Diabolic Edict, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: 2}}
  - {activate: Mogg Fanatic, by: Bob, targets: [Alice]}
  - expect: {Bob: {graveyard: {Mogg Fanatic: 1}}}
---
title: Tamiyo, Collector of Tales stops an opponent's discard spell
players:
  Alice: {battlefield: [3 Swamp], hand: [Mind Rot]}
  Bob: {battlefield: ["Tamiyo, Collector of Tales"], hand: [3 Forest]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 3}}
---
title: Melira forbids two kinds of counter, so a cost of one can't be paid, and allows the others
players:
  Alice:
    battlefield: ["Melira, Sylvok Outcast", {card: Devoted Druid, tapped: true}, 2 Forest]
    hand: [Battlegrowth]
  Bob: {}
script:
  - {activate: Devoted Druid, ability: 2, refused: "101.2"}
  - {cast: Battlegrowth, targets: [Devoted Druid]}
  - resolve: all
  - expect: {Devoted Druid: {counters: {+1/+1: 1}}}
---
title: Under Solemnity a creature enters without its counters
players:
  Alice: {battlefield: [Solemnity, 3 Forest], hand: [Spike Feeder]}
  Bob: {}
script:
  - cast: Spike Feeder
  - resolve: all
  - expect: {Alice: {graveyard: {Spike Feeder: 1}}, cites: ["122.6", "101.2"]}
---
title: Ground Seal keeps a card in a graveyard from being targeted
players:
  Alice: {battlefield: [Ground Seal, Swamp], graveyard: [Grizzly Bears], hand: [Raise Dead]}
  Bob: {}
script:
  - {cast: Raise Dead, targets: [Grizzly Bears], refused: true}
---
title: Shanna can be targeted by an opponent's spell, and not by their ability
players:
  Alice: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
  Bob: {battlefield: ["Shanna, Sisay's Legacy"]}
script:
  - {activate: Prodigal Sorcerer, targets: ["Shanna, Sisay's Legacy"], refused: "101.2"}
  - {cast: Shock, targets: ["Shanna, Sisay's Legacy"]}
---
title: Autumn's Veil stops a blue counterspell, and not a white one
players:
  Alice: {battlefield: [3 Forest], hand: [Autumn's Veil, Grizzly Bears]}
  Bob: {battlefield: [2 Island, Plains], hand: [Counterspell, Mana Tithe]}
script:
  - cast: Autumn's Veil
  - resolve: all
  - cast: Grizzly Bears
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears]}
  - resolve: 1
  - expect: {stack: [Grizzly Bears]}
  - {cast: Mana Tithe, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}}
---
title: Experimental Frenzy forbids what is in the hand, and not the top of the library
players:
  Alice: {battlefield: [Experimental Frenzy], hand: [Island, Memnite], library: [Forest, Ornithopter]}
  Bob: {}
script:
  - {play: Island, refused: "101.2"}
  - {cast: Memnite, refused: "101.2"}
  - play: Forest
  - cast: Ornithopter
---
title: Immerwolf keeps a Werewolf that is not a Human from transforming
players:
  Alice: {battlefield: [Immerwolf, Ulvenwald Captive, 7 Forest]}
  Bob: {}
script:
  - {activate: Ulvenwald Captive, ability: 2}
  - resolve: all
  - expect: {Alice: {battlefield: {Ulvenwald Captive: 1}}, cites: ["701.27a", "101.2"]}
---
title: Sphinx's Decree binds each opponent in their own next turn, and in no other
players:
  Alice: {battlefield: [2 Plains], hand: [Sphinx's Decree]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
  Carol: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
script:
  - cast: Sphinx's Decree
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, by: Bob, targets: [Alice], refused: "101.2"}
  - {cast: Lightning Bolt, by: Carol, targets: [Alice]}
  - go_to: {turn: 3, step: main1}
  - {cast: Lightning Bolt, by: Carol, targets: [Alice], refused: "101.2"}
  - {cast: Shock, by: Bob, targets: [Alice]}
---
title: Serra Avenger waits for its caster's fourth turn
players:
  Alice: {battlefield: [2 Plains], hand: [Serra Avenger]}
  Bob: {}
script:
  - go_to: {turn: 5, step: main1}
  - {cast: Serra Avenger, refused: "101.2"}
  - go_to: {turn: 7, step: main1}
  - cast: Serra Avenger
---
title: A creature that can't become untapped can't pay the untap symbol
cards:
  - {name: Stuck Sentry, cost: "{1}", type: Creature — Golem, pt: 1/1,
     text: "This creature can't become untapped.\n{Q}: You gain 1 life."}
players:
  Alice: {battlefield: [{card: Stuck Sentry, tapped: true}]}
  Bob: {}
script:
  - {activate: Stuck Sentry, refused: "101.2"}
---
title: A player who may draw only one more card can't take an option to draw two
cards:
  - {name: Two or None, cost: "{0}", type: Sorcery, text: "You may draw two cards."}
players:
  Alice: {hand: [Two or None]}
  Bob: {battlefield: ["Narset, Parter of Veils"]}
script:
  - cast: Two or None
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: In its controller's turn Grand Abolisher stops a creature's ability, and not a land's
players:
  Alice: {battlefield: [Grand Abolisher]}
  Bob: {battlefield: [Prodigal Sorcerer, Mishra's Factory, Mountain], hand: [Shock]}
script:
  - {activate: Prodigal Sorcerer, by: Bob, targets: [Alice], refused: "101.2"}
  - {cast: Shock, by: Bob, targets: [Alice], refused: "101.2"}
  - {activate: Mishra's Factory, by: Bob, ability: 2}
  - go_to: {turn: 2, step: main1}
  - {activate: Prodigal Sorcerer, by: Bob, targets: [Alice]}
---
title: Rule of Law counts itself, and each player's spells apart
players:
  Alice: {battlefield: [3 Plains], hand: [Rule of Law, Memnite]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - cast: Rule of Law
  - resolve: all
  - {cast: Memnite, refused: "101.2"}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: Shock, by: Bob, targets: [Alice], refused: "101.2"}
---
title: A player who can't draw takes nothing from Divination
players:
  Alice: {battlefield: [Maralen of the Mornsong, 3 Island], hand: [Divination]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: 0}, cites: ["101.2"]}
---
title: Void Winnower's opponent blocks only with odd mana values
players:
  Alice: {battlefield: [Void Winnower]}
  Bob: {battlefield: [Grizzly Bears, Savannah Lions]}
script:
  - attack: [Void Winnower]
  - {block: {Grizzly Bears: Void Winnower}, refused: "509.1b"}
  - block: {Savannah Lions: Void Winnower}
---
title: The Aetherspark can be attacked only while it is not attached
players:
  Alice: {battlefield: [Hill Giant]}
  Bob:
    battlefield: [Grizzly Bears, {card: The Aetherspark, attached_to: Grizzly Bears, as: Worn}]
  Carol: {battlefield: [{card: The Aetherspark, as: Loose}]}
script:
  - {attack: {Hill Giant: Worn}, refused: "508.1c"}
  - attack: {Hill Giant: Loose}

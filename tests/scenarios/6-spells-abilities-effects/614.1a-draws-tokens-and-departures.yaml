title: With only one untapped land to sacrifice, none is, and the new land never enters
players:
  Alice: {battlefield: [Forest, {card: Plains, tapped: true}], hand: [Lotus Vale]}
  Bob: {}
script:
  - play: Lotus Vale
  - expect: {Alice: {battlefield: 2, graveyard: {Lotus Vale: 1}}}
---
title: The sacrifice is no option
players:
  Alice: {battlefield: [Swamp], hand: [Lake of the Dead]}
  Bob: {}
script:
  - play: Lake of the Dead
  - expect: {Alice: {battlefield: {Lake of the Dead: 1}, graveyard: {Swamp: 1}}}
---
title: Each creature that is exiled instead sets off a reflexive trigger
players:
  Alice: {battlefield: ["Nemata, Primeval Warden", 2 Mountain], hand: [Pyroclasm]}
  Bob: {battlefield: [Grizzly Bears, {token: 1/1 blue Bird creature}]}
script:
  - cast: Pyroclasm
  - resolve: 1
  - expect: {stack: 2, Bob: {exile: {Grizzly Bears: 1}}}
  - resolve: all
  - expect: {Alice: {battlefield: 5}}
---
title: Each permanent that is exiled instead comes back by a trigger of its own
players:
  Alice: {battlefield: [4 Plains, Grizzly Bears, Savannah Lions], hand: [Cosmic Intervention]}
  Bob: {battlefield: [3 Mountain], hand: [Fiery Cannonade]}
script:
  - cast: Cosmic Intervention
  - resolve: all
  - {cast: Fiery Cannonade, by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 2}}
  - go_to: end
  - expect: {stack: 2}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1, Savannah Lions: 1}}}
---
title: The exiled card gets the counter
players:
  Alice: {battlefield: [Ravenloft Adventurer, Mountain], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {zone: exile, counters: {hit: 1}}}
---
title: A creature card is exiled from a hand too, and a token dies
players:
  Alice: {battlefield: ["Anafenza, the Foremost", 3 Swamp, 2 Mountain], hand: [Mind Rot, Pyroclasm]}
  Bob: {battlefield: [Grizzly Bears, {token: 1/1 blue Bird creature}], hand: [Hill Giant, Shock]}
script:
  - {cast: Mind Rot, targets: [Bob], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - cast: Pyroclasm
  - resolve: all
  - expect: {Bob: {exile: {Hill Giant: 1, Grizzly Bears: 1}, graveyard: {Shock: 1}}, events: {died: 1}}
---
title: Of the spells that may be cast this way, only an instant or sorcery is exiled
players:
  Alice: {battlefield: [{card: Scholar of the Lost Trove, entering: true}], graveyard: [Divination]}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {hand: 2, exile: {Divination: 1}}}
---
title: An artifact that is cast this way and countered goes to the graveyard
players:
  Alice: {battlefield: [{card: Scholar of the Lost Trove, entering: true}], graveyard: [Sol Ring]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - resolve: 1
  - {cast: Counterspell, by: Bob, targets: [Sol Ring]}
  - resolve: all
  - expect: {Alice: {graveyard: {Sol Ring: 1}}}
---
title: Declined for the first tokens, it is not offered for the next
players:
  Alice: {battlefield: ["Esix, Fractal Bloom", Hill Giant, 4 Plains], hand: [2 Raise the Alarm]}
  Bob: {}
script:
  - cast: Raise the Alarm
  - choose: no
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}}
---
title: The first tokens are copies of the chosen creature, whoever's it is
players:
  Alice: {battlefield: ["Esix, Fractal Bloom", 2 Plains], hand: [Raise the Alarm]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Raise the Alarm
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 2}}}
---
title: Only the first draw of the turn is replaced
players:
  Alice: {battlefield: ["Reed Richards, Smartest Man", 3 Island], hand: [Divination]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: 5}}
---
title: A draw that another effect replaced was the first time
players:
  Alice: {battlefield: ["Reed Richards, Smartest Man", 3 Island], hand: [Divination], graveyard: [Darkblast]}
  Bob: {}
script:
  - cast: Divination
  - choose: {order: [Darkblast]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: The target is chosen on activation, and is dealt damage in place of the draw
players:
  Alice: {battlefield: [Words of War, 4 Island], hand: [Divination]}
  Bob: {}
script:
  - {activate: Words of War, targets: [Bob]}
  - resolve: all
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {life: 18}}
---
title: No life is gained
players:
  Alice: {battlefield: [Sulfuric Vortex, Plains], hand: [Sacred Nectar], mana: W}
  Bob: {}
script:
  - cast: Sacred Nectar
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: Two effects that double exploring make it four times
players:
  Alice: {battlefield: [2 Topography Tracker, {card: Merfolk Branchwalker, entering: true}], library: [5 Forest]}
  Bob: {}
script:
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: The Aura goes in place of the land
players:
  Alice: {battlefield: [Forest, {card: Harmonious Emergence, attached_to: Forest}]}
  Bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - {cast: Murder, by: Bob, targets: [Forest]}
  - resolve: all
  - expect: {Forest: {has: indestructible}, Alice: {graveyard: {Harmonious Emergence: 1}}}
---
title: The extra turn has no untap step, and the next has
players:
  Alice: {battlefield: [3 Island], hand: [Savor the Moment]}
  Bob: {}
script:
  - cast: Savor the Moment
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {active: Alice, Alice: {tapped: 3}}
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {tapped: 0}}
---
title: The creatures that were attacking stay tapped
players:
  Alice: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
  Bob: {battlefield: [2 Forest], hand: [Tangle]}
script:
  - attack: [Grizzly Bears]
  - {cast: Tangle, by: Bob}
  - go_to: {turn: 3, step: main1}
  - expect: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: false}, Bob: {life: 20}}
---
title: An opponent's draw is replaced, and they may play the card
players:
  Alice: {battlefield: ["Urabrask, Heretic Praetor"]}
  Bob: {library: [Forest]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: 0, exile: {Forest: 1}}}
  - {play: Forest, by: Bob}
---
title: Tokens are taken before their would-be controller's effect can double them
players:
  Alice: {battlefield: [Anointed Procession, 2 Plains], hand: [Raise the Alarm]}
  Bob: {battlefield: [4 Island], hand: [Crafty Cutpurse]}
script:
  - cast: Raise the Alarm
  - {cast: Crafty Cutpurse, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: 3}, Bob: {battlefield: 7}}
---
title: Tokens that are taken from an attacker are tapped, and not attacking
players:
  Alice: {battlefield: [Hero of Bladehold]}
  Bob: {battlefield: [4 Island], hand: [Crafty Cutpurse]}
script:
  - attack: [Hero of Bladehold]
  - {cast: Crafty Cutpurse, by: Bob}
  - resolve: all
  - expect: {Soldier: {controller: Bob, tapped: true, is_not: attacking}}
---
title: Both players draw for the damage that is prevented
players:
  Alice: {battlefield: ["Sokrates, Athenian Teacher", Serra Angel]}
  Bob: {}
script:
  - {activate: "Sokrates, Athenian Teacher", targets: [Serra Angel]}
  - resolve: all
  - attack: [Serra Angel]
  - go_to: end_combat
  - expect: {Alice: {hand: 2}, Bob: {hand: 2, life: 20}}
---
title: The player who was dealt the damage gains no life this turn
players:
  Alice: {battlefield: [3 Mountain], hand: [Flames of the Blood Hand]}
  Bob: {battlefield: [2 Plains], hand: [Revitalize]}
script:
  - {cast: Flames of the Blood Hand, targets: [Bob]}
  - resolve: all
  - {cast: Revitalize, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: After a skipped draw, only a creature with flying may attack
players:
  Alice: {battlefield: [Wind Drake, Grizzly Bears]}
  Bob: {battlefield: [Island Sanctuary]}
script:
  - go_to: {turn: 3, step: main1}
  - expect: {Bob: {hand: 0}}
  - {attack: [Grizzly Bears], refused: true}
  - attack: [Wind Drake]
---
title: The damage of an enchanted creature that is no enchantment is prevented
players:
  Alice:
    battlefield:
      - Hill Giant
      - Nyxborn Courser
      - {card: Armament of Nyx, attached_to: Hill Giant}
      - {card: Armament of Nyx, attached_to: Nyxborn Courser}
  Bob: {}
script:
  - attack: [Hill Giant, Nyxborn Courser]
  - go_to: end_combat
  - expect: {Bob: {life: 16}}
---
title: The card is returned to the battlefield only in the turn that the sneak cost was paid
players:
  Alice: {battlefield: [Grizzly Bears, 2 Plains, 2 Swamp], hand: ["Karai, Future of the Foot"], graveyard: [Hill Giant, Craw Wurm]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - go_to: blockers
  - {cast: "Karai, Future of the Foot", with: sneak}
  - choose: Hill Giant
  - go_to: {turn: 3, step: main1}
  - attack: ["Karai, Future of the Foot"]
  - go_to: end_combat
  - expect: {Alice: {battlefield: {Hill Giant: 1}, hand: {Craw Wurm: 1}}}

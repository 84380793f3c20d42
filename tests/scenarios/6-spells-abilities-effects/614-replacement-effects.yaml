title: What happens instead lasts as long as what it replaces
cards:
  - {name: Bogbrew Witch, type: Creature — Human, pt: 1/3}
players:
  Alice: {battlefield: [Festering Newt, Bogbrew Witch, Mountain], hand: [Shock]}
  Bob: {battlefield: [Wall of Granite]}
script:
  - {cast: Shock, targets: [Festering Newt]}
  - resolve: all
  - expect: {Wall of Granite: {pt: -4/3}}
  - go_to: {turn: 2, step: main1}
  - expect: {Wall of Granite: {pt: 0/7}}
---
title: To decline what may be done instead leaves the usual effect
players:
  Alice: {battlefield: [4 Island], hand: [Ether Well]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Ether Well, targets: [Hill Giant]}
  - choose: no
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: {Hill Giant: 1}}}
---
title: 614.4 (1) Regeneration must be set up before the destruction
players:
  Alice: {hand: [2 Murder], mana: BBBBBB}
  Bob:
    battlefield: [{card: Drudge Skeletons, as: quick}, {card: Drudge Skeletons, as: slow}]
    mana: BB
script:
  - {cast: Murder, targets: [quick]}
  - {activate: quick, by: Bob}
  - resolve: all
  - {cast: Murder, targets: [slow]}
  - resolve: all
  - {activate: slow, by: Bob, refused: true}
  - expect: {quick: {tapped: true}, Bob: {graveyard: {slow: 1}}}
---
title: 614.5 (1) Two doubling effects each apply once
players:
  Alice: {battlefield: [2 Furnace of Rath, Runeclaw Bear]}
  Bob: {}
script:
  - attack: [Runeclaw Bear]
  - go_to: main2
  - expect: {Bob: {life: 12}}
---
title: 614.13a (1) Cards that are entering together can't be exiled as one of them enters
cards:
  - name: Twin Rising
    cost: "{0}"
    type: Sorcery
    text: Return two target creature cards from your graveyard to the battlefield. You gain 1 life.
players:
  Alice: {hand: [Twin Rising], graveyard: [Sutured Ghoul, Runeclaw Bear, Craw Wurm]}
  Bob: {}
script:
  - {cast: Twin Rising, targets: [Sutured Ghoul, Runeclaw Bear]}
  - resolve: all
  - {choose: [Runeclaw Bear], refused: true}
  - {choose: [Sutured Ghoul], refused: true}
  - choose: [Craw Wurm]
  - expect: {Sutured Ghoul: {pt: 6/4}, Alice: {battlefield: 2, exile: 1}}
---
title: "614.13b (1) One creature can't feed two devour abilities: the first takes it"
cards:
  - name: Twice Hungry
    cost: "{0}"
    type: Creature — Beast
    pt: 1/1
    text: |-
      Devour 3
      Devour 5
players:
  Alice: {battlefield: [Runeclaw Bear], hand: [Twice Hungry]}
  Bob: {}
script:
  - cast: Twice Hungry
  - resolve: all
  - expect: {Twice Hungry: {counters: {+1/+1: 3}}}
---
title: "614.13b (1) One creature can't feed two devour abilities: the second takes it"
cards:
  - name: Twice Hungry
    cost: "{0}"
    type: Creature — Beast
    pt: 1/1
    text: |-
      Devour 3
      Devour 5
players:
  Alice: {battlefield: [Runeclaw Bear], hand: [Twice Hungry]}
  Bob: {}
script:
  - cast: Twice Hungry
  - resolve: all
  - choose: []
  - choose: [Runeclaw Bear]
  - expect: {Twice Hungry: {counters: {+1/+1: 5}}}
---
title: 614.13c (1) A land that is entering from the library is passed over by what exiles from the top
players:
  Alice:
    battlefield: ["Ashiok, Wicked Manipulator", Future Sight]
    library: [Breeding Pool, Shock, Island]
  Bob: {}
script:
  - play: Breeding Pool
  - choose: yes
  - expect: {Breeding Pool: {tapped: false}, Alice: {life: 20, exile: {Shock: 1, Island: 1}}}
---
title: A nonbasic Mountain doubles the damage
players:
  Alice: {battlefield: [Goblin Charbelcher, 3 Wastes], library: [2 Lightning Bolt, Taiga]}
  Bob: {}
script:
  - {activate: Goblin Charbelcher, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Two draws become one each
players:
  Alice: {battlefield: [3 Island], hand: [Divination]}
  Bob: {battlefield: [Alms Collector]}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {hand: 1}}
---
title: It exiles itself, and lets the graveyard be played
players:
  Alice: {graveyard: [Forest, Lotus Petal], exile: [{card: Gaea's Will, counters: {time: 1}}]}
  Bob: {}
script:
  - go_to: {turn: 3, step: main1}
  - play: Forest
  - cast: Lotus Petal
  - resolve: all
  - activate: Lotus Petal
  - expect: {Alice: {exile: 2, graveyard: 0}}
---
title: A creature damaged by one's own source is exiled
players:
  Alice: {battlefield: [Etching of Kumano, Mountain], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves, Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Shock, targets: [Llanowar Elves], by: Bob}
  - resolve: all
  - expect: {Bob: {exile: {Grizzly Bears: 1}, graveyard: {Llanowar Elves: 1}}}
---
title: Counters in place of damage give no life to a lifelinker
players:
  Alice:
    battlefield: [Soul-Scar Mage, Prodigal Sorcerer, {card: Basilisk Collar, attached_to: Prodigal Sorcerer}]
  Bob: {battlefield: [Craw Wurm]}
script:
  - {activate: Prodigal Sorcerer, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Craw Wurm: {pt: 5/3}, Alice: {life: 20}}
---
title: He exiles creatures that die with him
players:
  Alice: {battlefield: [Kalitas, Traitor of Ghet, 2 Wastes, 2 Plains], hand: [Wrath of God]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, {token: 1/1 white Soldier creature}]}
script:
  - cast: Wrath of God
  - resolve: all
  - expect: {Alice: {battlefield: {Zombie: 2}}, Bob: {exile: 2}}
---
title: A creature card gains life in place of the draw
players:
  Alice: {battlefield: [2 Swamp], hand: [2 Cling to Dust]}
  Bob: {graveyard: [Grizzly Bears, Lightning Bolt]}
script:
  - {cast: Cling to Dust, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cling to Dust, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {Alice: {life: 23, hand: 1}}
---
title: What was brought back is exiled if it would leave before the end step
players:
  Alice: {battlefield: [4 Swamp, Island, Whip of Erebos], hand: [Unsummon], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {activate: Whip of Erebos, targets: [Grizzly Bears], pay: [Swamp, Swamp, Swamp, Swamp]}
  - resolve: all
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {exile: {Grizzly Bears: 1}}}
---
title: Two Riddlers add one card each to a whole draw
players:
  Alice: {battlefield: [2 Quantum Riddler, 2 Wastes, Island], hand: [Divination]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: A creature that it damaged is exiled however it dies that turn
players:
  Alice: {battlefield: [Wastes, 2 Swamp, Mountain], hand: [Torch the Tower, Murder]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Torch the Tower, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Murder, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Bob: {exile: 1}}
---
title: Small damage is raised, and counts toward turning the Temple
players:
  Alice:
    battlefield: [Ojer Axonil, Deepest Might, 3 Wastes, 2 Swamp, 2 Mountain]
    hand: [Shock, Murder]
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Murder, targets: [Ojer Axonil, Deepest Might]}
  - resolve: all
  - expect: {Bob: {life: 16}, Temple of Power: {tapped: true}}
  - go_to: {turn: 3, step: main1}
  - {activate: Temple of Power, ability: 2, refused: true}
---
title: Damage is dealt to a creature instead (614.9)
players:
  Alice: {battlefield: [Hill Giant, {card: Pariah, attached_to: Hill Giant}]}
  Bob: {hand: [Shock], mana: R}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 20}, Hill Giant: {damage: 2}}
---
title: A card that an opponent has you discard enters instead
players:
  Alice: {hand: [Mind Rot], mana: BBB}
  Bob: {hand: [Loxodon Smiter, Shock]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: {Loxodon Smiter: 1}, graveyard: 1}}
---
title: A creature exiled instead has not died
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Purge, cost: "{0}", type: Sorcery, text: Destroy all creatures and artifacts.}
  - {name: Mourner, cost: "{0}", type: Creature — Beast, text: "Whenever another creature dies, you gain 1 life.", pt: 1/2}
  - {name: Void, cost: "{0}", type: Creature — Beast, text: "If a creature would die, exile it instead.", pt: 1/2}
players:
  Alice: {battlefield: [Void, Mourner, Cub], hand: [Purge]}
  Bob: {}
script:
  - cast: Purge
  - resolve: all
  - expect: {Alice: {life: 20, exile: 3}}
---
title: Each doubler applies once, and can't wins
cards:
  - {name: Offer, cost: "{0}", type: Instant, text: You may gain 3 life.}
  - {name: Font, cost: "{0}", type: Enchantment, text: "If you would gain life, you gain twice that much life instead."}
  - {name: Blight, cost: "{0}", type: Enchantment, text: Players can't gain life.}
players:
  Alice: {battlefield: [2 Font], hand: [2 Offer, Blight]}
  Bob: {}
script:
  - cast: Offer
  - resolve: all
  - expect: {Alice: {life: 32}}
  - cast: Blight
  - resolve: all
  - cast: Offer
  - resolve: all
  - expect: {Alice: {life: 32}}

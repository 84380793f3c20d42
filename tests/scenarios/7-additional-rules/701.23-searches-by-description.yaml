title: X is counted before the search, and the rest of the sentence follows it
players:
  Alice:
    battlefield: [{card: Grizzly Bears, tapped: true, count: 2}, Hill Giant]
    hand: [Harvest Season]
    mana: GGG
    library: [4 Forest]
  Bob: {}
script:
  - {cast: Harvest Season}
  - resolve: all
  - expect: {Alice: {tapped: {Forest: 2}}, cites: ["701.24a"]}
---
title: One search may find an Aura and an Equipment, but not two Auras
players:
  Alice: {battlefield: [Axgard Armory], mana: RRWW, library: [Pacifism, Rancor, Bonesplitter]}
  Bob: {}
script:
  - {activate: Axgard Armory, ability: 2}
  - resolve: all
  - {choose: [Pacifism, Rancor], refused: true}
  - choose: [Rancor]
  - expect: {Alice: {hand: {Rancor: 1, Bonesplitter: 1, Pacifism: 0}}}
---
title: Either of two names can be found
players:
  Alice: {battlefield: [Bogbrew Witch], mana: CC, library: [Shock, Bubbling Cauldron]}
  Bob: {}
script:
  - {activate: Bogbrew Witch}
  - resolve: all
  - expect: {Alice: {tapped: {Bubbling Cauldron: 1}}}
---
title: An Aura that the attacker has protection from could not enchant it
players:
  Alice:
    battlefield: [Sovereigns of Lost Alara, Black Knight]
    library: [Holy Strength, Utopia Sprawl, Unholy Strength]
  Bob: {}
script:
  - attack: [Black Knight]
  - resolve: all
  - {choose: [Holy Strength], refused: true}
  - expect: {Unholy Strength: {attached_to: Black Knight}}
---
title: A creature that another player cast was not cast by you
players:
  Alice: {battlefield: [Wild Pair], hand: [Grizzly Bears], mana: GG, library: [Hill Giant, Horned Turtle, Wall of Tanglecord, Goblin Piker, Coral Merfolk, Runeclaw Bear]}
  Bob: {hand: [Ashcoat Bear], mana: GG}
script:
  - {cast: Ashcoat Bear, by: Bob}
  - resolve: 1
  - expect: {stack: 0}
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: {Alice: {battlefield: {Runeclaw Bear: 1}}}
---
title: The additional card is found only if the opponent has more lands
players:
  Alice: {hand: [2 Tithe], mana: WW, library: [5 Plains]}
  Bob: {battlefield: [Island]}
script:
  - {cast: Tithe, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: {Plains: 2}}}
  - play: Plains
  - {cast: Tithe, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: {Plains: 2}}}
---
title: A dearer artifact enters if the difference is paid, and otherwise is buried
players:
  Alice:
    battlefield: [2 Sol Ring]
    hand: [2 Transmute Artifact]
    mana: UUUUUUU
    library: [2 Juggernaut]
  Bob: {}
script:
  - {cast: Transmute Artifact}
  - resolve: all
  - choose: yes
  - expect: {Alice: {battlefield: {Juggernaut: 1}, mana: UU}}
  - {cast: Transmute Artifact}
  - resolve: all
  - expect: {Alice: {graveyard: {Juggernaut: 1, Sol Ring: 2}}}
---
title: As many Plains are found as the chosen opponent is ahead by
players:
  Alice: {battlefield: [Boreas Charger, Mountain], hand: [Shock], library: [5 Plains]}
  Bob: {battlefield: [2 Island]}
  Carol: {battlefield: [4 Island]}
script:
  - {cast: Shock, targets: [Boreas Charger]}
  - resolve: all
  - choose: Carol
  - expect: {Alice: {tapped: {Plains: 1}, hand: {Plains: 2}}}
---
title: Each opponent who searches gives up one of their own lands
players:
  Alice: {hand: [Rootweaver Druid], mana: GGG}
  Bob: {library: [3 Island], filler: Shock}
  Carol: {library: [2 Swamp], filler: Shock}
  Dave: {library: [3 Plains]}
script:
  - {cast: Rootweaver Druid}
  - resolve: all
  - {choose: no, by: Dave}
  - expect:
      Alice: {tapped: {Island: 1, Swamp: 1, Plains: 0}}
      Bob: {tapped: {Island: 2}}
      Carol: {tapped: {Swamp: 1}}
---
title: A Curse that is found is attached to the targeted player
players:
  Alice: {battlefield: [Bitterheart Witch], hand: [Shock], mana: R, library: [Curse of Thirst]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bitterheart Witch]}
  - resolve: all
  - choose: Bob
  - expect: {Curse of Thirst: {attached_to: Bob, controller: Alice}}
---
title: No Curse is found that the enchanted player already has
players:
  Alice:
    battlefield: [{card: Curse of Misfortunes, attached_to: Bob}]
    library: [Curse of Misfortunes, Curse of Thirst]
  Bob: {}
start: upkeep
script:
  - resolve: all
  - expect: {Curse of Thirst: {attached_to: Bob}}
---
title: One creature of two colors is only one of three sacrifices
players:
  Alice: {battlefield: [Behemoth's Herald, Boros Recruit], mana: GGG, hand: [Memnite]}
  Bob: {}
script:
  - {activate: Behemoth's Herald, refused: true}
---
title: A card is found and then put third from the top
players:
  Alice: {hand: [Long-Term Plans, 2 Reach Through Mists, Brainstorm], mana: UUUUUU, library: [Shock]}
  Bob: {}
script:
  - {cast: Long-Term Plans}
  - resolve: all
  - choose: [Shock]
  - {cast: Reach Through Mists}
  - {cast: Reach Through Mists}
  - resolve: all
  - expect: {Alice: {hand: {Shock: 0}}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Shock: 1}}}
---
title: Every card that a player exiles from the libraries can be cast
players:
  Alice:
    battlefield: [{card: "Jace, Architect of Thought", counters: {loyalty: 8}}]
    library: [Grizzly Bears]
  Bob: {library: [Hill Giant]}
script:
  - {activate: "Jace, Architect of Thought", ability: 3}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1, Hill Giant: 1}}}
---
title: An Aura that its controller cast finds another of a different name
players:
  Alice:
    battlefield: ["Light-Paws, Emperor's Voice"]
    hand: [Holy Strength]
    mana: W
    library: [Holy Strength, Pacifism, Rancor]
  Bob: {}
script:
  - {cast: Holy Strength, targets: ["Light-Paws, Emperor's Voice"]}
  - resolve: all
  - expect: {Rancor: {attached_to: "Light-Paws, Emperor's Voice"}, Alice: {battlefield: 3}}

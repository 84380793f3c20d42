title: What Elite Spellbinder exiles costs its owner two more, even once the Spellbinder is gone
players:
  Alice: {battlefield: [3 Plains, Mountain], hand: [Elite Spellbinder, Shock]}
  Bob: {battlefield: [4 Island], hand: [Opt]}
script:
  - cast: Elite Spellbinder
  - resolve: all
  - {cast: Shock, targets: [Elite Spellbinder]}
  - resolve: all
  - {cast: Opt, refused: "601.3"}
  - {cast: Opt, by: Bob}
  - expect: {Bob: {tapped: 3, exile: 0}}
---
title: Tinybones, the Pickpocket casts a card of the player it hit, with any mana
players:
  Alice: {battlefield: ["Tinybones, the Pickpocket", 2 Swamp]}
  Bob: {graveyard: [Watchwolf]}
script:
  - attack: ["Tinybones, the Pickpocket"]
  - go_to: main2
  - expect: {Watchwolf: {controller: Alice}, Alice: {tapped: {Swamp: 2}}}
---
title: Geode Golem's free commander still owes its tax
format: commander
players:
  Alice:
    battlefield: [Geode Golem, 3 Wastes]
    command: ["Isamaru, Hound of Konda"]
    commander_casts: 1
  Bob: {}
script:
  - attack: [Geode Golem]
  - go_to: main2
  - expect: {Alice: {battlefield: {"Isamaru, Hound of Konda": 1}, tapped: {Wastes: 2}}}

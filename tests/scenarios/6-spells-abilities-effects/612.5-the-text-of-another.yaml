title: Exchanged text boxes stay when one creature leaves, until the enchantment does
players:
  Alice: {battlefield: [5 Island, Maro], hand: [Exchange of Words, Unsummon, Opt], library: [Forest]}
  Bob: {battlefield: [Serra Angel, Woodland Changeling, 2 Plains], hand: [Disenchant]}
script:
  - cast: Exchange of Words
  - resolve: all
  - choose: [Serra Angel, Woodland Changeling]
  - expect: {Serra Angel: {pt: 4/4, lacks: [flying], is: [Elf]}, Woodland Changeling: {has: [flying], is_not: [Elf]}}
  - {cast: Unsummon, targets: [Serra Angel]}
  - resolve: all
  - expect: {Woodland Changeling: {has: [flying]}}
  - {cast: Disenchant, by: Bob, targets: [Exchange of Words]}
  - resolve: all
  - expect: {Woodland Changeling: {lacks: [flying], is: [Elf]}}
---
title: Volrath's Shapeshifter has all the text of the top card of its controller's graveyard
players:
  Alice: {battlefield: ["Volrath's Shapeshifter", 4 Island, Llanowar Elves], hand: [Elvish Archdruid, Opt]}
  Bob: {}
script:
  - {activate: "Volrath's Shapeshifter", pay: [Island, Island]}
  - resolve: all
  - choose: Elvish Archdruid
  - expect: {Elvish Archdruid: {pt: 2/2, colors: G, mana_value: 3}, Llanowar Elves: {pt: 2/2}}
  - {activate: Elvish Archdruid, ability: "{2}", pay: [Island, Island]}
  - resolve: all
  - expect: {"Volrath's Shapeshifter": {pt: 0/1, colors: U}, Llanowar Elves: {pt: 1/1}}
---
title: With Spy Kit a creature shares a name with every nonlegendary creature card, and no token
players:
  Alice: {battlefield: [Hill Giant, {card: Spy Kit, attached_to: Hill Giant}, 2 Swamp], hand: [Echoing Decay]}
  Bob: {battlefield: [Grizzly Bears, "Isamaru, Hound of Konda", {token: 1/1 white Soldier creature}]}
script:
  - {cast: Echoing Decay, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {battlefield: 2, graveyard: {Grizzly Bears: 1}}}
---
title: Two legends that each have Spy Kit share a name
players:
  Alice: {battlefield: ["Isamaru, Hound of Konda", {card: Spy Kit, attached_to: "Isamaru, Hound of Konda"}, "Thalia, Guardian of Thraben", {card: Spy Kit, as: second}, 2 Swamp]}
  Bob: {}
script:
  - {activate: second, targets: ["Thalia, Guardian of Thraben"]}
  - resolve: all
  - choose: "Thalia, Guardian of Thraben"
  - expect: {Alice: {graveyard: {"Isamaru, Hound of Konda": 1}}}

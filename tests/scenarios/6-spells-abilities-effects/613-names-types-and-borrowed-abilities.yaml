title: Witness Protection replaces names, types and abilities, and counters still count
players:
  Alice: {hand: [Witness Protection], mana: U}
  Bob: {battlefield: [{card: Gingerbrute, as: Witness, counters: {+1/+1: 2}}]}
script:
  - {cast: Witness Protection, targets: [Witness]}
  - resolve: all
  - expect:
      Legitimate Businessperson:
        {pt: 3/3, colors: GW, is: [creature, Citizen], is_not: [artifact, Food, Golem], lacks: [haste]}
---
title: Two legends under Witness Protection have one name, so the legend rule applies
players:
  Alice: {hand: [2 Witness Protection], mana: UU}
  Bob: {battlefield: ["Isamaru, Hound of Konda", "Thalia, Heretic Cathar"]}
script:
  - {cast: Witness Protection, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - {cast: Witness Protection, targets: ["Thalia, Heretic Cathar"]}
  - resolve: all
  - expect: {Bob: {battlefield: 1, graveyard: 1}, cites: ["704.5j"]}
---
title: The name that Witness Protection gives is not copied
players:
  Alice: {battlefield: [{card: Witness Protection, attached_to: Serra Angel}], hand: [Clone], mana: UUUU}
  Bob: {battlefield: [Serra Angel]}
script:
  - cast: Clone
  - resolve: all
  - expect: {Alice: {battlefield: {Serra Angel: 1}}, Bob: {battlefield: {Serra Angel: 0}}}
---
title: Grist is a creature spell, and only a planeswalker once it has resolved
players:
  Alice: {battlefield: [Soul Warden, "Thalia, Guardian of Thraben"], hand: ["Grist, the Hunger Tide"], mana: BGG}
  Bob: {hand: [Negate, Essence Scatter], mana: UUU}
script:
  - cast: "Grist, the Hunger Tide"
  - {cast: Negate, by: Bob, targets: ["Grist, the Hunger Tide"], refused: true}
  - {cast: Essence Scatter, by: Bob, targets: ["Grist, the Hunger Tide"], dry_run: true}
  - resolve: all
  - expect: {"Grist, the Hunger Tide": {is_not: [creature], counters: {loyalty: 3}}, Alice: {life: 20}}
---
title: Grist is a creature card in a library, and in a hand as soon as it is drawn
players:
  Alice:
    hand: [Worldly Tutor, Reach Through Mists, Duress]
    library: [Forest, "Grist, the Hunger Tide"]
    mana: GUB
  Bob: {}
script:
  - cast: Worldly Tutor
  - resolve: all
  - choose: "Grist, the Hunger Tide"
  - cast: Reach Through Mists
  - resolve: all
  - expect: {"Grist, the Hunger Tide": {zone: hand, is: [creature, planeswalker, Insect], pt: 1/1}}
---
title: Grist repeats its first ability for each Insect milled, and another Grist is one
players:
  Alice:
    battlefield: [{card: "Grist, the Hunger Tide", as: Walker}]
    library: ["Grist, the Hunger Tide", Giant Caterpillar, Forest]
  Bob: {}
script:
  - {activate: Walker, ability: "+1"}
  - resolve: all
  - expect: {Alice: {battlefield: {Insect Token: 3}, graveyard: 3}, Walker: {counters: {loyalty: 6}}}
---
title: Grist counts itself in the graveyard for its last ability
players:
  Alice: {battlefield: [{card: "Grist, the Hunger Tide", counters: {loyalty: 5}}], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {activate: "Grist, the Hunger Tide", ability: 3}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Marvin has the activated abilities of its controller's other creatures, as its own
players:
  Alice: {battlefield: ["Marvin, Murderous Mimic", Shivan Dragon, Llanowar Elves], mana: R}
  Bob: {battlefield: [Prodigal Sorcerer]}
script:
  - {activate: "Marvin, Murderous Mimic", ability: "{R}"}
  - resolve: all
  - expect: {"Marvin, Murderous Mimic": {pt: 3/2, lacks: [flying], could_produce: G}, Shivan Dragon: {pt: 5/5}}
  - {activate: "Marvin, Murderous Mimic", targets: [Bob], refused: true}
---
title: Marvin waits for later effects that give another creature an ability
players:
  Alice:
    battlefield: ["Marvin, Murderous Mimic", Grizzly Bears, {card: Hermetic Study, attached_to: Grizzly Bears}]
  Bob: {}
script:
  - {activate: "Marvin, Murderous Mimic", targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: Marvin waits for later effects that take another creature's abilities away
players:
  Alice:
    battlefield: ["Marvin, Murderous Mimic", Llanowar Elves, {card: Frogify, attached_to: Llanowar Elves}]
  Bob: {}
script:
  - expect: {"Marvin, Murderous Mimic": {could_produce: ""}}
---
title: Coat of Arms counts creatures, whoever's they are, and not the types that they share
players:
  Alice: {battlefield: [Coat of Arms, Goblin Piker, Grizzly Bears, Elvish Warrior]}
  Bob: {battlefield: [{card: Goblin Piker, as: Rival}, Universal Automaton]}
script:
  - expect:
      Rival: {pt: 5/4}
      Elvish Warrior: {pt: 5/6}
      Grizzly Bears: {pt: 3/3}
      Universal Automaton: {pt: 5/5}
---
title: Ancestral Mask counts every enchantment but itself, even the creature that it is on
players:
  Alice: {battlefield: [Courser of Kruphix, {card: Ancestral Mask, attached_to: Courser of Kruphix}]}
  Bob: {battlefield: [Glorious Anthem, Fervor]}
script:
  - expect: {Courser of Kruphix: {pt: 8/10}}

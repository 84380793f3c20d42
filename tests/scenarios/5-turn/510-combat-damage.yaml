title: Losing first strike gives no second hit
players:
  Alice: {battlefield: [Archetype of Courage, Hill Giant]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - attack: [Hill Giant]
  - go_to: first_strike
  - cast: Lightning Bolt
    by: Bob
    targets: [Archetype of Courage]
  - go_to: main2
  - expect: {Bob: {life: 17}}
---
title: 510.1c (1) An attacker may give each blocker damage without any being lethal first
players:
  Alice: {battlefield: [Elvish Regrower]}
  Bob: {battlefield: [Vampire Spawn, Helpful Hunter]}
script:
  - attack: [Elvish Regrower]
  - block: {Vampire Spawn: Elvish Regrower, Helpful Hunter: Elvish Regrower}
  - go_to: end_combat
  - {choose: {divide: {Vampire Spawn: 3, Helpful Hunter: 2}}, refused: "510.1c"}
  - choose: {divide: {Vampire Spawn: 2, Helpful Hunter: 2}}
  - expect: {Vampire Spawn: {damage: 2}, Bob: {graveyard: {Helpful Hunter: 1}}}
---
title: 510.1c (1) An attacker may put all its damage on the smallest blocker
players:
  Alice: {battlefield: [Elvish Regrower]}
  Bob: {battlefield: [Vampire Spawn, Helpful Hunter]}
script:
  - attack: [Elvish Regrower]
  - block: {Vampire Spawn: Elvish Regrower, Helpful Hunter: Elvish Regrower}
  - go_to: end_combat
  - choose: {divide: {Helpful Hunter: 4}}
  - expect: {Vampire Spawn: {damage: 0}, Bob: {graveyard: {Helpful Hunter: 1}}}
---
title: A creature that blocks two divides its damage
players:
  Alice: {battlefield: [Llanowar Elves, Grizzly Bears]}
  Bob: {battlefield: [Palace Guard]}
script:
  - attack: [Llanowar Elves, Grizzly Bears]
  - block: {Palace Guard: [Llanowar Elves, Grizzly Bears]}
  - go_to: main2
  - {choose: {divide: {Llanowar Elves: 1}}, by: Bob}
  - expect: {Alice: {graveyard: {Llanowar Elves: 1}}, Palace Guard: {damage: 3}}
---
title: Each blocked attacker may hit the player
players:
  Alice: {battlefield: [Siege Behemoth, Grizzly Bears]}
  Bob: {battlefield: [2 Ornithopter]}
script:
  - attack: [Siege Behemoth, Grizzly Bears]
  - block: {Ornithopter: Siege Behemoth}
  - block: {Ornithopter: Grizzly Bears}
  - go_to: main2
  - choose: yes
  - choose: no
  - expect: {Bob: {life: 13, graveyard: 1}}
---
title: Combat damage goes by toughness (510.1a)
players:
  Alice: {battlefield: ["Doran, the Siege Tower"]}
  Bob: {}
script:
  - attack: ["Doran, the Siege Tower"]
  - go_to: main2
  - expect: {Bob: {life: 15}}
---
title: A creature assigns no combat damage
players:
  Alice: {battlefield: [Keeper of Tresserhorn]}
  Bob: {}
script:
  - attack: [Keeper of Tresserhorn]
  - go_to: main2
  - expect: {Bob: {life: 18}}
---
title: Deathtouch with trample needs one each, and lifelink counts it all
cards:
  - {name: Titan, cost: "{0}", type: Creature — Giant, pt: 6/6}
  - {name: Horror, cost: "{0}", type: Creature — Beast, text: "Deathtouch, trample, lifelink", pt: 5/9}
players:
  Alice: {battlefield: [Horror]}
  Bob: {battlefield: [Titan]}
script:
  - attack: [Horror]
  - block: {Titan: Horror}
  - go_to: main2
  - expect: {Bob: {life: 16, graveyard: 1}, Alice: {life: 25}}
---
title: A first striker kills before it is hit
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Forge Duelist]}
  Bob: {battlefield: [Cub]}
script:
  - attack: [Forge Duelist]
  - block: {Cub: Forge Duelist}
  - go_to: main2
  - expect: {Forge Duelist: {damage: 0}, Bob: {graveyard: 1}}
---
title: A double striker stays blocked, unless it tramples
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Fencer, cost: "{0}", type: Creature — Beast, text: Double strike, pt: 2/2}
  - {name: Charger, cost: "{0}", type: Creature — Beast, text: "Double strike, trample", pt: 2/2}
players:
  Alice: {battlefield: [Fencer, Charger]}
  Bob: {battlefield: [Mite, Cub]}
script:
  - attack: [Fencer, Charger]
  - block: {Mite: Fencer, Cub: Charger}
  - go_to: main2
  - expect: {Bob: {life: 18}}
---
title: Gaining first strike after the first step does not cost a creature its damage
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Quicken, cost: "{0}", type: Instant, text: Target creature gains first strike until end of turn.}
players:
  Alice: {battlefield: [Forge Duelist, Ox], hand: [Quicken]}
  Bob: {}
script:
  - attack: [Forge Duelist, Ox]
  - go_to: first_strike
  - expect: {Bob: {life: 18}}
  - {cast: Quicken, targets: [Ox]}
  - go_to: main2
  - expect: {Bob: {life: 15}}
---
title: Lifelink saves its controller from simultaneous damage
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Leech, cost: "{0}", type: Creature — Beast, text: Lifelink, pt: 2/2}
players:
  Alice: {battlefield: [Cub, Ox]}
  Bob: {battlefield: [Leech], life: 2}
script:
  - attack: [Cub, Ox]
  - block: {Leech: Cub}
  - go_to: main2
  - expect: {Bob: {life: 1}, winner: none}
---
title: A custom creature that blocks two divides its damage
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Broad, cost: "{0}", type: Creature — Beast, text: This creature can block an additional creature each combat., pt: 3/9}
players:
  Alice: {battlefield: [Cub, Mite, Ox]}
  Bob: {battlefield: [Broad]}
script:
  - attack: [Cub, Mite, Ox]
  - {block: {Broad: [Cub, Mite, Ox]}, refused: true}
  - block: {Broad: [Cub, Mite]}
  - go_to: main2
  - expect: {Alice: {graveyard: 2}, Broad: {damage: 3}}

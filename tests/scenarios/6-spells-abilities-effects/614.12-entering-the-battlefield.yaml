title: A land enters as it would exist on the battlefield
players:
  Alice: {hand: [Steam Vents]}
  Bob: {battlefield: [Blood Moon]}
script:
  - play: Steam Vents
  - expect: {Alice: {life: 20}, Steam Vents: {tapped: false, is: [Mountain], is_not: [Island]}}
---
title: A creature that comes back as an Angel is one as it enters
players:
  Alice: {battlefield: [Valkyrie's Call, Bishop of Wings, Mogg Fanatic]}
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 24}, Mogg Fanatic: {pt: 2/2, has: [flying]}}
---
title: 614.12 (1) A token copy makes its own choice as it enters
players:
  Alice:
    battlefield: [{card: Voice of All, as: voice}]
    hand: [Cackling Counterpart, Shock, Unsummon]
    mana: UUUUR
  Bob: {}
script:
  - choose: red
  - {cast: Cackling Counterpart, targets: [voice]}
  - resolve: all
  - choose: blue
  - {cast: Unsummon, targets: [voice]}
  - resolve: all
  - {cast: Shock, targets: [Voice of All], dry_run: true}
  - expect: {Voice of All: {is: [token]}}
---
title: 614.12 (2) A card that has no abilities in the graveyard still enters tapped
players:
  Alice:
    battlefield: [Yixlid Jailer]
    graveyard: [Scarwood Treefolk, Think Twice]
    hand: [Zombify]
    mana: BBBBUUU
  Bob: {}
script:
  - {cast: Think Twice, with: flashback, refused: true}
  - {cast: Zombify, targets: [Scarwood Treefolk]}
  - resolve: all
  - expect: {Scarwood Treefolk: {tapped: true}}
---
title: 614.12 (3) An effect on permanents in general does not catch its own source entering
players:
  Alice: {hand: [Orb of Dreams, Ornithopter], mana: CCC}
  Bob: {}
script:
  - cast: Orb of Dreams
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Orb of Dreams: {tapped: false}, Ornithopter: {tapped: true}}
---
title: The raised creature enters as a black Zombie, and stays one
players:
  Alice:
    battlefield: [Liliana, Death's Majesty, Champion of the Perished]
    graveyard: [Grizzly Bears]
  Bob: {}
script:
  - {activate: Liliana, Death's Majesty, targets: [Grizzly Bears], ability: 2}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {colors: BG, is: [Zombie, Bear]}, Champion of the Perished: {counters: {+1/+1: 1}}}
---
title: Its counters are by colors, whatever the X
players:
  Alice: {battlefield: [3 Wastes, Plains, Island], hand: [Engineered Explosives]}
  Bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {cast: Engineered Explosives, x: 3, pay: [Wastes, Plains, Island]}
  - resolve: all
  - activate: Engineered Explosives
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}, battlefield: 1}}
---
title: Under the Moon it enters with no ice, and wakes when the Moon goes
players:
  Alice: {battlefield: [Blood Moon, Wastes, Plains], hand: [Dark Depths, Disenchant]}
  Bob: {}
script:
  - play: Dark Depths
  - expect: {Dark Depths: {counters: {ice: 0}}}
  - {cast: Disenchant, targets: [Blood Moon]}
  - resolve: all
  - expect: {Alice: {battlefield: {Marit Lage: 1}}}
---
title: Without a discard it never enters
players:
  Alice: {battlefield: [Reckless Fireweaver], hand: [2 Mox Diamond, Forest]}
  Bob: {}
script:
  - cast: Mox Diamond
  - choose: yes
  - resolve: all
  - cast: Mox Diamond
  - resolve: all
  - expect: {Alice: {battlefield: {Mox Diamond: 1}, graveyard: 2}, Bob: {life: 19}}
---
title: Voja enters, gains life and fights
players:
  Alice: {battlefield: [2 Wastes, Plains, 2 Forest], hand: [Tolsimir, Friend to Wolves]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Tolsimir, Friend to Wolves
  - resolve: all
  - expect: {Alice: {life: 23}, Bob: {graveyard: 1}, "Voja, Friend to Elves": {damage: 2}}
---
title: The turns that count are one's own
players:
  Alice: {hand: [2 Starting Town]}
  Bob: {}
script:
  - go_to: {turn: 5, step: main1}
  - play: Starting Town
  - expect: {Alice: {tapped: 0}}
  - go_to: {turn: 7, step: main1}
  - play: Starting Town
  - expect: {Alice: {tapped: 1}}
---
title: An entering permanent's general effect does not apply to itself
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Gate Warden, cost: "{0}", type: Creature — Beast, text: Creatures enter tapped., pt: 1/2}
players:
  Alice: {hand: [Gate Warden, Cub]}
  Bob: {}
script:
  - cast: Gate Warden
  - resolve: all
  - cast: Cub
  - resolve: all
  - expect: {Gate Warden: {tapped: false}, Cub: {tapped: true}}
---
title: Lands that enter tapped unless
cards:
  - {name: Ford, type: Land, text: This land enters tapped unless you control a Forest.}
  - {name: Toll Road, type: Land, text: "As this land enters, you may pay 1 life. If you don't, it enters tapped."}
players:
  Alice: {hand: [Ford]}
  Bob: {hand: [Toll Road]}
script:
  - play: Ford
  - expect: {Ford: {tapped: true}}
  - go_to: {turn: 2, step: main1}
  - {play: Toll Road, by: Bob}
  - {choose: yes, by: Bob}
  - expect: {Toll Road: {tapped: false}, Bob: {life: 19}}

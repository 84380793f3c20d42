title: Jegantha's mana pays colored symbols, and lands pay the generic ones
players:
  Alice: {battlefield: ["Jegantha, the Wellspring", Forest], hand: [Grizzly Bears, Watchwolf]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - expect: {Alice: {mana: WUBR, untapped: 0}}
  - resolve: all
  - {cast: Watchwolf, refused: true}
---
title: Jegantha's mana can't pay a generic symbol, from the pool or not
players:
  Alice: {battlefield: ["Jegantha, the Wellspring"], hand: [Grizzly Bears, Watchwolf]}
  Bob: {}
script:
  - {cast: Grizzly Bears, refused: true}
  - activate: "Jegantha, the Wellspring"
  - {cast: Grizzly Bears, refused: true}
  - cast: Watchwolf
  - expect: {Alice: {mana: UBR}}
---
title: Jegantha's mana can't pay the generic part of a converge spell, or a Signet
players:
  Alice: {battlefield: ["Jegantha, the Wellspring", Azorius Signet], hand: [Radiant Flames]}
  Bob: {}
script:
  - activate: "Jegantha, the Wellspring"
  - {activate: Azorius Signet, refused: true}
  - {cast: Radiant Flames, refused: true}
---
title: Jegantha's mana pays the colored halves of a monocolored hybrid cost
players:
  Alice: {battlefield: ["Jegantha, the Wellspring"], hand: [Reaper King]}
  Bob: {}
script:
  - cast: Reaper King
  - expect: {stack: 1}
---
title: Cultivator Drone's mana pays all of a cost that has a {C} in it
players:
  Alice: {battlefield: [2 Cultivator Drone, 2 Swamp], hand: [Bearer of Silence, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Bearer of Silence, pay: [Swamp, Swamp]}
  - choose: Bob
  - resolve: all
  - choose: yes
  - expect: {Bob: {battlefield: 0}}
---
title: Cultivator Drone's mana is not for a colored spell
players:
  Alice: {battlefield: [Cultivator Drone, Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Grizzly Bears, refused: true}
---
title: Protective Sphere stops only a source of the color that was paid
players:
  Alice: {battlefield: [Protective Sphere, Mountain]}
  Bob: {battlefield: [Prodigal Pyromancer, Prodigal Sorcerer]}
script:
  - activate: Protective Sphere
  - resolve: all
  - {choose: Prodigal Sorcerer, refused: true}
  - choose: Prodigal Pyromancer
  - {activate: Prodigal Pyromancer, by: Bob, targets: [Alice]}
  - {activate: Prodigal Sorcerer, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: Vexing Puzzlebox rolls its die when it pays for a spell
players:
  Alice: {battlefield: [Vexing Puzzlebox], hand: [Llanowar Elves]}
  Bob: {}
script:
  - cast: Llanowar Elves
  - expect: {stack: [Vexing Puzzlebox, Llanowar Elves]}
---
title: Vexing Puzzlebox gets counters for its own roll
players:
  Alice: {battlefield: [Vexing Puzzlebox]}
  Bob: {}
script:
  - {activate: Vexing Puzzlebox, ability: 1}
  - choose: {roll: 17}
  - resolve: all
  - expect: {Vexing Puzzlebox: {counters: {charge: 17}}}
---
title: Dawnglow Infusion is one gain of twice X
players:
  Alice: {battlefield: [Forest, 2 Plains, Ajani's Pridemate], hand: [Dawnglow Infusion]}
  Bob: {}
script:
  - {cast: Dawnglow Infusion, x: 2}
  - resolve: all
  - expect: {Alice: {life: 24}, Ajani's Pridemate: {pt: 3/3}}
---
title: Bladecoil Serpent grows for each two red mana
players:
  Alice: {battlefield: [5 Mountain, Wastes], hand: [Bladecoil Serpent]}
  Bob: {}
script:
  - {cast: Bladecoil Serpent, x: 0}
  - resolve: all
  - expect: {Bladecoil Serpent: {pt: 7/4, has: [haste]}}
---
title: Vigor Mortis adds a counter for green mana
players:
  Alice: {battlefield: [3 Swamp, Forest], hand: [Vigor Mortis], graveyard: [Hill Giant]}
  Bob: {}
script:
  - {cast: Vigor Mortis, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 4/4}}
---
title: Soul Burn's X takes only black and red mana, and gains life for the black
players:
  Alice: {battlefield: [2 Swamp, 2 Mountain, 3 Forest], hand: [Soul Burn]}
  Bob: {}
script:
  - {cast: Soul Burn, x: 4, targets: [Bob], refused: true}
  - {cast: Soul Burn, x: 3, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 21}, Bob: {life: 17}}
---
title: Forsworn Paladin gives deathtouch only for mana from a Treasure
players:
  Alice: {battlefield: [Forsworn Paladin, Hill Giant, 5 Swamp, {token: Treasure}]}
  Bob: {}
script:
  - {activate: Forsworn Paladin, ability: 2, targets: [Hill Giant], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - expect: {Hill Giant: {lacks: [deathtouch]}}
  - {activate: Forsworn Paladin, ability: 2, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 7/3, has: [deathtouch]}}
---
title: Brood Birthing makes one Spawn at first, which has the mana ability
players:
  Alice: {battlefield: [4 Mountain], hand: [2 Brood Birthing]}
  Bob: {}
script:
  - cast: Brood Birthing
  - resolve: all
  - {activate: Spawn, dry_run: true}
  - cast: Brood Birthing
  - resolve: all
  - expect: {Alice: {battlefield: 8}}
---
title: The player says how much of the black mana is spent on X
players:
  Alice: {battlefield: [3 Swamp, 2 Mountain], hand: [Soul Burn]}
  Bob: {}
script:
  - {cast: Soul Burn, x: 2, targets: [Bob]}
  - {choose: 1}
  - resolve: all
  - expect: {Alice: {life: 21}, Bob: {life: 18}}
---
title: Black mana that alone can pay X is spent on X
players:
  Alice: {battlefield: [3 Swamp, 2 Forest], hand: [Soul Burn]}
  Bob: {}
script:
  - {cast: Soul Burn, x: 2, targets: [Bob]}
  - {choose: 1, refused: true}
  - resolve: all
  - expect: {Alice: {life: 22}}

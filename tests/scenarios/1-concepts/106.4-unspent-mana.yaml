title: Omnath grows with green mana, keeps it, and shrinks as it is spent
players:
  Alice: {battlefield: ["Omnath, Locus of Mana", 2 Forest, Mountain], hand: [Llanowar Elves]}
  Bob: {}
script:
  - activate: Forest
  - activate: Forest
  - activate: Mountain
  - expect: {"Omnath, Locus of Mana": {pt: 3/3}}
  - go_to: main2
  - expect: {Alice: {mana: GG}}
  - cast: Llanowar Elves
  - expect: {"Omnath, Locus of Mana": {pt: 2/2}}
---
title: Omnath dies of its damage once the mana is spent
players:
  Alice: {battlefield: [{card: "Omnath, Locus of Mana"}, Mogg Fanatic], mana: G, hand: [Llanowar Elves]}
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: ["Omnath, Locus of Mana"]}
  - resolve: all
  - expect: {"Omnath, Locus of Mana": {pt: 2/2}}
  - cast: Llanowar Elves
  - expect: {Alice: {graveyard: 2}}
---
title: Mana that Horizon Stone makes colorless keeps its restriction
players:
  Alice: {battlefield: [Horizon Stone, Ancient Ziggurat], hand: [Sol Ring, Signal Pest]}
  Bob: {}
script:
  - activate: Ancient Ziggurat
  - choose: red
  - go_to: main2
  - expect: {Alice: {mana: C}}
  - {cast: Sol Ring, refused: true}
  - cast: Signal Pest
---
title: With Kruphix and Ozai, the player says which type the mana becomes
players:
  Alice: {battlefield: ["Kruphix, God of Horizons", "Ozai, the Phoenix King"], mana: GGGGGG}
  Bob: {}
script:
  - expect: {"Ozai, the Phoenix King": {has: [flying]}}
  - go_to: begin_combat
  - choose: colorless
  - expect: {Alice: {mana: CCCCCC}}
---
title: Horizon Stone keeps mana from Mana Short
players:
  Alice: {battlefield: [Horizon Stone], mana: GG}
  Bob: {battlefield: [3 Island], hand: [Mana Short]}
script:
  - {cast: Mana Short, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {mana: CC}}
---
title: Yurlok costs life for the mana that is lost, and none for what is kept
players:
  Alice: {battlefield: [Yurlok of Scorch Thrash, Wastes, Horizon Stone]}
  Bob: {}
  Cara: {battlefield: ["Omnath, Locus of Mana"]}
script:
  - activate: Yurlok of Scorch Thrash
  - go_to: main2
  - expect: {Alice: {life: 20}, Bob: {life: 17}, Cara: {life: 18}}
---
title: Glissa Sunseeker needs exactly as much unspent mana as the mana value
players:
  Alice: {battlefield: [Glissa Sunseeker], mana: G}
  Bob: {battlefield: [Sol Ring]}
script:
  - {activate: Glissa Sunseeker, targets: [Sol Ring]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: Doubling Cube doubles what is left once it is paid for, without restrictions
players:
  Alice: {battlefield: [Doubling Cube, Ancient Ziggurat, 3 Wastes], hand: [2 Shock]}
  Bob: {}
script:
  - activate: Ancient Ziggurat
  - choose: red
  - {activate: Doubling Cube, pay: [Wastes, Wastes, Wastes]}
  - expect: {Alice: {mana: RR}}
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob], refused: true}
---
title: Wizard's Rockets turns X mana into colors
players:
  Alice: {battlefield: [Wizard's Rockets, 2 Wastes]}
  Bob: {}
script:
  - {activate: Wizard's Rockets, x: 2}
  - choose: {mana: UB}
  - resolve: all
  - expect: {Alice: {mana: UB, hand: 1}}
---
title: Manaforge Cinder filters only three times a turn
players:
  Alice: {battlefield: [Manaforge Cinder, 4 Wastes]}
  Bob: {}
script:
  - activate: Manaforge Cinder
  - activate: Manaforge Cinder
  - activate: Manaforge Cinder
  - {activate: Manaforge Cinder, refused: true}
---
title: Braid of Fire's upkeep is paid by adding mana for each age counter
start: upkeep
players:
  Alice: {battlefield: [{card: Braid of Fire, counters: {age: 2}}]}
  Bob: {}
script:
  - resolve: all
  - choose: yes
  - expect: {Alice: {mana: RRR, battlefield: 1}}
---
title: Plasm Capture counts X in the countered spell, and waits for a first main phase
players:
  Alice: {battlefield: [4 Mountain], hand: [Blaze]}
  Bob: {battlefield: [2 Forest, 2 Island], hand: [Plasm Capture]}
script:
  - {cast: Blaze, x: 2, targets: [Bob]}
  - {cast: Plasm Capture, by: Bob, targets: [Blaze]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - resolve: all
  - {choose: {mana: RRW}, by: Bob}
  - expect: {Bob: {mana: RRW}}

title: An enters trigger uses the spell's X, and the permanent's X is 0
players:
  Alice: {battlefield: [5 Island], hand: ["Gadwick, the Wizened"]}
  Bob: {}
script:
  - cast: Gadwick, the Wizened
    x: 2
  - resolve: all
  - expect: {Alice: {hand: 2}, "Gadwick, the Wizened": {mana_value: 3}, cites: ["107.3m"]}
---
title: An enters replacement uses the spell's X, and Fatal Push sees mana value 0
players:
  Alice: {battlefield: [5 Wastes], hand: [Endless One]}
  Bob: {battlefield: [Swamp], hand: [Fatal Push]}
script:
  - cast: Endless One
    x: 5
  - resolve: all
  - expect: {Endless One: {pt: 5/5, mana_value: 0}}
  - cast: Fatal Push
    by: Bob
    targets: [Endless One]
  - resolve: all
  - expect: {Alice: {graveyard: {Endless One: 1}}}
---
title: On the stack X counts toward mana value
players:
  Alice: {battlefield: [4 Wastes], hand: [Walking Ballista]}
  Bob: {battlefield: [2 Island], hand: [Spell Snare, Disdainful Stroke]}
script:
  - cast: Walking Ballista
    x: 2
  - cast: Spell Snare
    by: Bob
    targets: [Walking Ballista]
    refused: true
  - cast: Disdainful Stroke
    by: Bob
    targets: [Walking Ballista]
  - resolve: all
  - expect: {Alice: {graveyard: {Walking Ballista: 1}}}
---
title: The trigger keeps X when its source has died
players:
  Alice: {battlefield: [5 Island], hand: ["Gadwick, the Wizened"]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Gadwick, the Wizened
    x: 2
  - resolve: 1
  - cast: Lightning Bolt
    by: Bob
    targets: ["Gadwick, the Wizened"]
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: 1}}
---
title: Entering again, X is 0
players:
  Alice: {battlefield: [5 Island, Plains], hand: ["Gadwick, the Wizened", Cloudshift]}
  Bob: {}
script:
  - cast: Gadwick, the Wizened
    x: 2
    pay: [Island, Island, Island, Island, Island]
  - resolve: all
  - cast: Cloudshift
    targets: ["Gadwick, the Wizened"]
  - resolve: all
  - expect: {Alice: {hand: 2, battlefield: {"Gadwick, the Wizened": 1}}}
---
title: A Clone does not copy X
players:
  Alice: {battlefield: [7 Island], hand: [Endless One, Clone]}
  Bob: {}
script:
  - cast: Endless One
    x: 3
  - resolve: all
  - cast: Clone
  - resolve: all
  - choose: Endless One
  - expect: {Alice: {battlefield: {Endless One: 1}, graveyard: {Clone: 1}}}
---
title: An enters trigger keeps X when the legend rule takes its source
players:
  Alice:
    battlefield: [{card: The Meathook Massacre, as: old}, 4 Swamp]
    hand: [The Meathook Massacre]
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: The Meathook Massacre
    x: 2
  - resolve: all
  - choose: old
  - expect: {Alice: {life: 21, graveyard: 1}, Bob: {battlefield: 0}}
---
title: Gadwick draws X though he has mana value 3
players:
  Alice: {battlefield: [5 Island], hand: ["Gadwick, the Wizened"]}
  Bob: {}
script:
  - {cast: "Gadwick, the Wizened", x: 2}
  - resolve: all
  - expect: {Alice: {hand: 2}, "Gadwick, the Wizened": {mana_value: 3}}
---
title: The Meathook Massacre shrinks by the spell's X
players:
  Alice: {battlefield: [4 Swamp], hand: [The Meathook Massacre]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: The Meathook Massacre, x: 2}
  - resolve: all
  - expect: {Hill Giant: {pt: 1/1}, Alice: {life: 21}, Bob: {graveyard: 1}}
---
title: Two X in the cost give X counters, plus Hardened Scales
players:
  Alice: {battlefield: [Hardened Scales, 4 Wastes], hand: [Walking Ballista]}
  Bob: {}
script:
  - {cast: Walking Ballista, x: 3, refused: true}
  - {cast: Walking Ballista, x: 2}
  - expect: {Walking Ballista: {zone: stack, mana_value: 4}}
  - resolve: all
  - expect: {Walking Ballista: {pt: 3/3, mana_value: 0}}
---
title: With X of 0 there is nothing for Hardened Scales to add to
players:
  Alice: {battlefield: [Hardened Scales], hand: [Endless One]}
  Bob: {}
script:
  - {cast: Endless One, x: 0}
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
---
title: A reanimated X creature has X of 0
players:
  Alice: {battlefield: [4 Swamp], hand: [Zombify], graveyard: [Stonecoil Serpent]}
  Bob: {}
script:
  - {cast: Zombify, targets: [Stonecoil Serpent]}
  - resolve: all
  - expect: {Alice: {graveyard: 2}}
---
title: Chalice of the Void compares with the mana value on the stack
players:
  Alice: {battlefield: [8 Wastes], hand: [Chalice of the Void, 2 Endless One]}
  Bob: {}
script:
  - {cast: Chalice of the Void, x: 1}
  - resolve: all
  - {cast: Endless One, x: 1}
  - resolve: all
  - {cast: Endless One, x: 2}
  - resolve: all
  - expect: {Alice: {graveyard: 1}, Endless One: {pt: 2/2}}
---
title: Voracious Hydra has its counters before its modal trigger
players:
  Alice: {battlefield: [4 Forest], hand: [Voracious Hydra]}
  Bob: {}
script:
  - {cast: Voracious Hydra, x: 2}
  - resolve: all
  - choose: {modes: [1]}
  - expect: {Voracious Hydra: {pt: 4/5}}
---
title: A copied trigger keeps X
players:
  Alice: {battlefield: [6 Island, Strionic Resonator], hand: ["Gadwick, the Wizened"], mana: C}
  Bob: {}
script:
  - {cast: "Gadwick, the Wizened", x: 2}
  - resolve: 1
  - {activate: Strionic Resonator, targets: ["Gadwick, the Wizened"]}
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: A token copy of Gadwick draws nothing
players:
  Alice: {battlefield: [12 Island], hand: ["Gadwick, the Wizened", Cackling Counterpart]}
  Bob: {}
script:
  - {cast: "Gadwick, the Wizened", x: 1}
  - resolve: all
  - {cast: Cackling Counterpart, targets: ["Gadwick, the Wizened"]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A flickered permanent's first trigger keeps X, and its second has 0
players:
  Alice: {battlefield: [5 Island, Plains], hand: ["Gadwick, the Wizened", Cloudshift]}
  Bob: {}
script:
  - {cast: "Gadwick, the Wizened", x: 2, pay: [Island, Island, Island, Island, Island]}
  - resolve: 1
  - {cast: Cloudshift, targets: ["Gadwick, the Wizened"]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: A cost reduction does not change X, and Doubling Season doubles the counters
players:
  Alice: {battlefield: [Doubling Season, Foundry Inspector, 2 Wastes], hand: [Stonecoil Serpent]}
  Bob: {}
script:
  - {cast: Stonecoil Serpent, x: 3}
  - resolve: all
  - expect: {Stonecoil Serpent: {pt: 6/6}}
---
title: Spiteful Banditry deals X on entering
players:
  Alice: {battlefield: [4 Mountain], hand: [Spiteful Banditry]}
  Bob: {battlefield: [2 Grizzly Bears, Hill Giant]}
script:
  - {cast: Spiteful Banditry, x: 2}
  - resolve: all
  - expect: {Hill Giant: {damage: 2}, Alice: {battlefield: {Treasure: 1}}}
---
title: Genesis Hydra's cast trigger and its counters share X
players:
  Alice: {battlefield: [4 Forest], hand: [Genesis Hydra], library: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - {cast: Genesis Hydra, x: 2}
  - resolve: all
  - expect: {Genesis Hydra: {pt: 2/2}, Alice: {battlefield: {Grizzly Bears: 1, Hill Giant: 0}}}
---
title: X is known to the trigger, and an opponent's search draws
players:
  Alice: {battlefield: [3 Wastes, 2 Island], hand: [Wan Shi Tong, Librarian]}
  Bob: {battlefield: [Evolving Wilds]}
script:
  - {cast: Wan Shi Tong, Librarian, x: 3}
  - resolve: all
  - {activate: Evolving Wilds, by: Bob}
  - resolve: all
  - expect: {Wan Shi Tong, Librarian: {counters: {+1/+1: 4}}, Alice: {hand: 2}}

title: World at War adds a combat after the second main phase, for each copy
players:
  Alice: {hand: [2 World at War], mana: RRRRRRRRRR, battlefield: [Grizzly Bears]}
  Bob: {}
script:
  - cast: World at War
  - resolve: all
  - cast: World at War
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Grizzly Bears: {tapped: true}}
  - attack: [Grizzly Bears]
  - go_to: main2
  - attack: [Grizzly Bears]
  - go_to: end
  - expect: {Bob: {life: 14}}
---
title: World at War works in the second main phase, and not after it
players:
  Alice: {hand: [2 World at War], battlefield: [Grizzly Bears, 10 Mountain]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - go_to: main2
  - cast: World at War
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: main2
  - cast: World at War
  - resolve: all
  - go_to: end
  - expect: {Bob: {life: 16}, Grizzly Bears: {tapped: true}}
---
title: Desert Were-Worm adds a combat only for the first strong attack
players:
  Alice: {battlefield: [Desert Were-Worm, 6 Mountain]}
  Bob: {life: 40}
script:
  - attack: [Desert Were-Worm]
  - go_to: end_combat
  - attack: [Desert Were-Worm]
  - expect: {stack: 0}
  - go_to: end
  - expect: {Bob: {life: 16}}
---
title: Teferi's emblem untaps and draws in an opponent's turn
players:
  Alice: {battlefield: [{card: "Teferi, Who Slows the Sunset", counters: {loyalty: 7}}, {card: Island, tapped: true}]}
  Bob: {}
script:
  - {activate: "Teferi, Who Slows the Sunset", ability: 3}
  - resolve: all
  - go_to: {turn: 2, step: draw}
  - expect: {stack: 0, Alice: {hand: 1}, Bob: {hand: 1}, Island: {tapped: false}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 2}}
---
title: Kytheon becomes Gideon, who is attacked in the next turn of the target's controller
players:
  Alice: {battlefield: ["Kytheon, Hero of Akros", 2 Memnite]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: ["Kytheon, Hero of Akros", Memnite, Memnite]
  - go_to: main2
  - {activate: "Gideon, Battle-Forged", ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 5, step: upkeep}
  - expect: {"Gideon, Battle-Forged": {counters: {loyalty: 3}}}
---
title: Fastbond hurts for each land after the first
players:
  Alice: {battlefield: [Fastbond], hand: [3 Forest]}
  Bob: {}
script:
  - play: Forest
  - expect: {stack: 0}
  - play: Forest
  - resolve: all
  - play: Forest
  - resolve: all
  - expect: {Alice: {life: 18}}

title: Mana Drain adds its mana in the next main phase, and counts the spell's X
players:
  Alice: {battlefield: [2 Island], hand: [Mana Drain]}
  Bob: {battlefield: [4 Mountain], hand: [Volcanic Geyser]}
script:
  - {cast: Volcanic Geyser, by: Bob, x: 2, targets: [Alice]}
  - {cast: Mana Drain, targets: [Volcanic Geyser]}
  - resolve: all
  - expect: {Alice: {life: 20, mana: ""}}
  - go_to: main2
  - expect: {stack: 1}
  - resolve: all
  - expect: {Alice: {mana: CCCC}}
  - go_to: {turn: 3, step: main1}
  - expect: {stack: 0}
---
title: Mana Drain pays out for a spell that it could not counter, in its own player's turn
players:
  Bob: {battlefield: [6 Forest], hand: [Carnage Tyrant]}
  Alice: {battlefield: [2 Island], hand: [Mana Drain]}
script:
  - cast: Carnage Tyrant
  - {cast: Mana Drain, by: Alice, targets: [Carnage Tyrant]}
  - resolve: all
  - go_to: main2
  - expect: {stack: 0, Bob: {battlefield: {Carnage Tyrant: 1}}}
  - go_to: {turn: 2, step: main1}
  - resolve: all
  - expect: {Alice: {mana: CCCCCC}}
---
title: Mana Drain gives nothing if its target is gone
players:
  Alice: {battlefield: [4 Island], hand: [Mana Drain, Counterspell]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: Mana Drain, targets: [Shock]}
  - {cast: Counterspell, targets: [Shock]}
  - resolve: all
  - go_to: main2
  - expect: {stack: 0, Alice: {mana: ""}}
---
title: Nykthos counts hybrid and Phyrexian symbols, and uses no stack
players:
  Alice:
    battlefield: ["Nykthos, Shrine to Nyx", 2 Wastes, Kitchen Finks, Birthing Pod, Serra Angel]
  Bob: {battlefield: [Llanowar Elves]}
script:
  - expect: {"Nykthos, Shrine to Nyx": {could_produce: WGC}}
  - {activate: "Nykthos, Shrine to Nyx", ability: 2}
  - choose: green
  - expect: {stack: 0, Alice: {mana: GGG}}
---
title: Automatic payment picks the color for which Nykthos gives enough
players:
  Alice:
    battlefield: ["Nykthos, Shrine to Nyx", 2 Wastes, Leatherback Baloth, Kalonian Tusker]
    hand: [Craw Wurm, Elvish Archdruid, Serra Angel, Garruk's Companion]
  Bob: {}
script:
  - {cast: Craw Wurm, refused: true}
  - {cast: Serra Angel, refused: true}
  - cast: Elvish Archdruid
  - resolve: all
  - cast: Garruk's Companion
  - expect: {Alice: {mana: "", untapped: 3}}
---
title: Nyx Lotus enters tapped, and counts an Aura on an opponent's permanent
players:
  Alice:
    battlefield: [4 Wastes, {card: Nyx Lotus, as: old}, {card: Claustrophobia, attached_to: Grizzly Bears}]
  Bob: {battlefield: [Grizzly Bears, 4 Wastes], hand: [Nyx Lotus]}
script:
  - expect: {old: {could_produce: U}}
  - activate: old
  - choose: blue
  - expect: {stack: 0, Alice: {mana: UU}}
  - go_to: {turn: 2, step: main1}
  - {cast: Bob's Nyx Lotus, by: Bob}
  - resolve: all
  - expect: {Bob's Nyx Lotus: {tapped: true, could_produce: G}}
---
title: Bloom Tender adds one mana of each color among its controller's permanents, and no colorless
players:
  Alice: {battlefield: [Bloom Tender, Grizzly Bears, Tidehollow Strix, Ornithopter]}
  Bob: {battlefield: [Savannah Lions]}
script:
  - expect: {Bloom Tender: {could_produce: UBG}}
  - activate: Bloom Tender
  - expect: {Alice: {mana: UBG}}
---
title: Faeburrow Elder grows with the colors, and pays for one symbol of each
players:
  Alice:
    battlefield: [Faeburrow Elder, Raging Goblin]
    hand: [Woolly Thoctar, Kalonian Tusker]
  Bob: {}
script:
  - expect: {Faeburrow Elder: {pt: 3/3}}
  - {cast: Kalonian Tusker, refused: true}
  - cast: Woolly Thoctar
  - expect: {stack: [Woolly Thoctar], Alice: {mana: ""}}
---
title: Mana Reflection doubles each color of Faeburrow Elder's mana
players:
  Alice: {battlefield: [Faeburrow Elder, Mana Reflection]}
  Bob: {}
script:
  - activate: Faeburrow Elder
  - expect: {Alice: {mana: WWGG}}
---
title: Rite of Flame counts its namesakes in every graveyard, but not itself
players:
  Alice: {battlefield: [Mountain], hand: [Rite of Flame], graveyard: [Rite of Flame, Shock]}
  Bob: {graveyard: [2 Rite of Flame]}
script:
  - cast: Rite of Flame
  - resolve: all
  - expect: {Alice: {mana: RRRRR}}

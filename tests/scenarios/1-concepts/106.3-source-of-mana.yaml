title: Rain of Riches gives cascade to the first spell paid with a Treasure, not the first spell
players:
  Alice:
    battlefield: [Rain of Riches, 4 Forest, {token: Treasure, count: 2}]
    hand: [Grizzly Bears, Runeclaw Bear, Balduvian Bears]
    library: [Llanowar Elves, Elvish Mystic]
  Bob: {}
script:
  - {cast: Grizzly Bears, pay: [Forest, Forest]}
  - expect: {stack: 1}
  - resolve: all
  - {cast: Runeclaw Bear, pay: [Forest, Treasure]}
  - expect: {stack: 2}
  - resolve: all
  - {cast: Balduvian Bears, pay: [Forest, Treasure]}
  - expect: {stack: 1}
  - resolve: all
  - expect: {Alice: {battlefield: {Llanowar Elves: 1, Elvish Mystic: 0}}}
---
title: A spell paid with a Treasure before Rain of Riches entered was that turn's first
players:
  Alice: {battlefield: [6 Mountain, {token: Treasure}], hand: [Shock, Rain of Riches, Goblin Piker], library: [Raging Goblin]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob], pay: [Treasure]}
  - resolve: all
  - {cast: Rain of Riches}
  - resolve: all
  - {cast: Goblin Piker, pay: [Mountain, Treasure]}
  - expect: {stack: 1}
---
title: Mana that waits in the pool keeps its source, for Tecutlan, and X counts in the mana value
players:
  Alice:
    battlefield: ["Tecutlan, the Searing Rift", 3 Mountain]
    hand: [Endless One]
    library: [Hill Giant, Gray Ogre]
  Bob: {}
script:
  - activate: Tecutlan, the Searing Rift
  - {cast: Endless One, x: 3}
  - resolve: all
  - expect: {Alice: {battlefield: {Gray Ogre: 1, Hill Giant: 0}}}
---
title: Tecutlan does nothing for a permanent spell paid with other mana, or for an instant
players:
  Alice: {battlefield: ["Tecutlan, the Searing Rift", 2 Mountain], hand: [Goblin Piker, Shock]}
  Bob: {}
script:
  - {cast: Goblin Piker, pay: [Mountain, Mountain]}
  - expect: {stack: 1}
  - {cast: Shock, targets: [Bob]}
  - expect: {stack: 2}
---
title: Brass's Tunnel-Grinder draws one for no discard, and counts a descent from before it entered
players:
  Alice: {battlefield: [3 Mountain, Mogg Fanatic], hand: [Brass's Tunnel-Grinder]}
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - cast: Brass's Tunnel-Grinder
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 1}, Brass's Tunnel-Grinder: {counters: {bore: 1}}}
---
title: Thousand Moons Smithy transforms, and its mana makes a Gnome before the spell resolves
start: draw
players:
  Alice: {battlefield: [Thousand Moons Smithy, 5 Ornithopter, Plains], hand: [2 Savannah Lions]}
  Bob: {}
script:
  - go_to: main1
  - {choose: yes}
  - {choose: [Ornithopter, Ornithopter, Ornithopter, Ornithopter, Ornithopter]}
  - resolve: all
  - {cast: Savannah Lions, pay: [Barracks of the Thousand]}
  - resolve: 1
  - expect: {stack: 1, Gnome Soldier: {pt: 7/7}}
  - resolve: all
  - {cast: Savannah Lions, pay: [Plains]}
  - resolve: all
  - expect: {Alice: {battlefield: {Gnome Soldier: 1}}, Gnome Soldier: {pt: 9/9}}
---
title: Marut counts each mana from a Treasure
players:
  Alice: {battlefield: [6 Wastes, {token: Treasure, count: 2}], hand: [Marut]}
  Bob: {}
script:
  - cast: Marut
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 2}, untapped: {Treasure: 2}}}
---
title: Opal Palace's mana counts this cast of the commander and those before it
format: commander
players:
  Alice: {battlefield: [Opal Palace, 3 Plains], command: ["Isamaru, Hound of Konda"], commander_casts: 1}
  Bob: {}
script:
  - {activate: Opal Palace, ability: 2}
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - expect: {"Isamaru, Hound of Konda": {counters: {+1/+1: 2}}}
---
title: Each of two mana from Opal Palace brings its own counters
format: commander
players:
  Alice: {battlefield: [Opal Palace, Mana Reflection], command: ["Isamaru, Hound of Konda"], commander_casts: 1, mana: WW}
  Bob: {}
script:
  - {activate: Opal Palace, ability: 2}
  - {cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {"Isamaru, Hound of Konda": {counters: {+1/+1: 4}}}
---
title: Mana stays from a snow source when the source stops being snow
players:
  Alice: {battlefield: [4 Island, Snow-Covered Island, Arcum's Weathervane, 2 Wastes], hand: [Berg Strider]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Berg Strider, pay: [Island, Island, Island, Island, Snow-Covered Island]}
  - {activate: Arcum's Weathervane, ability: 1, targets: [Snow-Covered Island]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {tapped: true}}
---
title: Mana in a pool stays from a Desert when the land stops being one
players:
  Alice: {battlefield: [2 Mountain, Desert, Island], hand: [Cataclysmic Prospecting, Vision Charm]}
  Bob: {}
script:
  - {activate: Desert}
  - {cast: Vision Charm, modes: [2]}
  - resolve: all
  - {choose: Desert}
  - {choose: Swamp}
  - {cast: Cataclysmic Prospecting, x: 1}
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1}}}

title: The city's blessing outlasts the tenth permanent
players:
  Alice: {battlefield: [Dusk Charger, Grizzly Bears, 6 Wastes, Mountain], hand: [Forest, Shock]}
  Bob: {}
script:
  - expect: {Dusk Charger: {pt: 3/3}}
  - play: Forest
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Dusk Charger: {pt: 5/5}}
---
title: The new Cat can be the tenth permanent, and is then copied
players:
  Alice: {battlefield: [Ocelot Pride, 8 Wastes]}
  Bob: {}
script:
  - attack: [Ocelot Pride]
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Cat Token: 2}}}
---
title: Ascend on a spell looks as it resolves, and two players may have the blessing
players:
  Alice: {battlefield: [10 Island], hand: [Secrets of the Golden City]}
  Bob: {battlefield: [Dusk Charger, 9 Swamp]}
script:
  - cast: Secrets of the Golden City
  - resolve: all
  - expect: {Alice: {hand: 3}, Dusk Charger: {pt: 5/5}}
---
title: A blessing or an enduring story changes a permanent before its entering is looked at
cards:
  - {name: Size Watcher, cost: "{0}", type: Enchantment,
     text: "Whenever a creature you control with power 4 or greater enters, you gain 1 life."}
players:
  Alice: {battlefield: [Size Watcher, 2 Ornithopter, 6 Wastes], hand: [{card: "Ori, Keeper of Songs", as: own}, Dusk Charger], mana: BBBBWWW}
  Bob: {battlefield: [{card: "Ori, Keeper of Songs", as: other}, 2 Sol Ring]}
script:
  - cast: Dusk Charger
  - resolve: all
  - expect: {Alice: {life: 21}}
  - cast: own
  - resolve: all
  - expect: {Alice: {life: 22}, other: {pt: 4/3}}

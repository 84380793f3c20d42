title: A copy of a Room enters locked, and can be opened
players:
  Alice:
    battlefield: [Meat Locker, 5 Wastes, 3 Island]
    hand: [{card: Copy Enchantment, as: twin}]
  Bob: {}
script:
  - cast: Copy Enchantment
  - resolve: all
  - expect: {twin: {mana_value: 0}}
  - {special: twin, with: Drowned Diner}
  - resolve: all
  - expect: {twin: {mana_value: 5}}
---
title: A Room in a graveyard has both costs
players:
  Alice: {battlefield: [4 Wastes, 2 Plains], hand: [Sun Titan], graveyard: [Meat Locker]}
  Bob: {}
script:
  - cast: Sun Titan
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
---
title: A Room enters with the cast door open, and the other is a special action
players:
  Alice: {battlefield: [5 Wastes, 3 Island], hand: [Meat Locker]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Meat Locker
  - choose: Grizzly Bears
  - resolve: 1
  - expect: {Meat Locker: {mana_value: 3}}
  - {special: Drowned Diner, refused: true}
  - resolve: all
  - expect: {Grizzly Bears: {counters: {stun: 2}}}
  - special: Drowned Diner
  - expect: {stack: 1}
  - resolve: all
  - expect: {Alice: {hand: 2}, Meat Locker: {mana_value: 8}}
---
title: A Room that enters uncast has no name, cost or color
players:
  Alice: {battlefield: [{card: Meat Locker, as: room}, Wastes, 2 Plains], hand: [Flickerwisp]}
  Bob: {}
script:
  - cast: Flickerwisp
  - choose: room
  - resolve: all
  - go_to: end
  - resolve: 1
  - expect: {stack: 0, room: {mana_value: 0, colors: "", is: [enchantment, Room]}}

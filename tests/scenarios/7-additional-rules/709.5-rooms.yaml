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
---
title: A copy of a Room keeps its exceptions, whichever doors are open
cards:
  - name: Haunt Up
    cost: "{0}"
    type: Sorcery
    text: |-
      Create a token that's a copy of target enchantment card in your graveyard, except it's a 3/3 black Zombie creature in addition to its other types and it has flying.
players:
  Alice: {graveyard: [Meat Locker], hand: [Haunt Up], mana: UUUUU}
  Bob: {}
script:
  - {cast: Haunt Up, targets: [Meat Locker]}
  - resolve: all
  - expect: {Zombie: {pt: 3/3, colors: B, has: flying, mana_value: 0}}
  - {special: Zombie, with: Drowned Diner}
  - resolve: all
  - expect: {Zombie: {pt: 3/3, colors: B, has: flying, mana_value: 5}, Alice: {hand: 2}}
---
title: A permanent that becomes a copy of a Room has no door unlocked
cards:
  - name: Mimic Glass
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target permanent becomes a copy of another target permanent.
players:
  Alice: {battlefield: [Meat Locker, {card: Sol Ring, as: ring}, Mimic Glass], mana: UUUUU}
  Bob: {}
script:
  - {activate: Mimic Glass, targets: [ring, Meat Locker]}
  - resolve: all
  - expect: {ring: {is: Room, mana_value: 0, colors: ""}}
  - {special: ring, with: Drowned Diner}
  - resolve: all
  - expect: {ring: {mana_value: 5}}
---
title: A Room is fully unlocked by its second door only
cards:
  - name: Raise Up
    cost: "{0}"
    type: Instant
    text: Return target card from your graveyard to the battlefield.
players:
  Alice:
    battlefield: [Entity Tracker]
    graveyard: [{card: Meat Locker, as: room}]
    hand: [Raise Up]
    mana: UUUUUUUU
  Bob: {}
script:
  - {cast: Raise Up, targets: [room]}
  - resolve: all
  - {special: room, with: Meat Locker}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - {special: room, with: Drowned Diner}
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: An effect locks a door, and unlocking it again triggers again
players:
  Alice:
    battlefield: [{card: Drowned Diner, as: room}, Marina Vendrell]
    hand: [Vitalize]
    mana: G
  Bob: {}
script:
  - {activate: Marina Vendrell, targets: [room]}
  - choose: {option: Drowned Diner}
  - resolve: all
  - expect: {room: {mana_value: 0}, Alice: {hand: 1}}
  - cast: Vitalize
  - resolve: all
  - {activate: Marina Vendrell, targets: [room]}
  - choose: {option: Drowned Diner}
  - resolve: all
  - expect: {room: {mana_value: 5}, Alice: {hand: 2}}
---
title: Only a locked door is unlocked
players:
  Alice: {battlefield: [{card: Meat Locker, as: room}, Ghostly Keybearer]}
  Bob: {}
script:
  - attack: [Ghostly Keybearer]
  - go_to: main2
  - expect: {room: {mana_value: 8}}

title: Mangara doesn't count a creature whose planeswalker has gone
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob:
    battlefield: ["Mangara, the Diplomat", Mountain, {card: Jace Beleren, counters: {loyalty: 2}}]
    hand: [Shock]
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Jace Beleren}
  - expect: {stack: 1}
  - {cast: Shock, targets: [Jace Beleren], by: Bob}
  - resolve: all
  - expect: {Bob: {hand: 0}}
---
title: A battle is not "the player or planeswalker" that Myr Battlesphere is attacking
players:
  Alice: {battlefield: [Myr Battlesphere, 2 Iron Myr, Invasion of Ikoria]}
  Bob: {}
script:
  - attack: {Myr Battlesphere: Invasion of Ikoria}
  - choose: yes
  - choose: 2
  - resolve: all
  - expect: {Myr Battlesphere: {pt: 6/7}, Invasion of Ikoria: {counters: {defense: 6}}}

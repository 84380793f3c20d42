title: A reconfigured Equipment is no creature, and outlives its bearer
players:
  Alice:
    battlefield: [Rabbit Battery, Grizzly Bears, 2 Wastes, 2 Plains, Mountain]
    hand: [Wrath of God]
  Bob: {}
script:
  - {activate: Rabbit Battery, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Rabbit Battery: {is_not: [creature, Rabbit]}, Grizzly Bears: {pt: 3/3}}
  - cast: Wrath of God
  - resolve: all
  - expect: {Rabbit Battery: {pt: 1/1}}
---
title: An attacker that is attached leaves combat
players:
  Alice: {battlefield: [Rabbit Battery, Grizzly Bears, Mountain], hand: [Magnetic Theft]}
  Bob: {}
script:
  - attack: [Rabbit Battery]
  - {cast: Magnetic Theft, targets: [Rabbit Battery, Grizzly Bears]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 20}}

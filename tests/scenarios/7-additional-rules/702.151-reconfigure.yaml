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
---
title: An attached Equipment with reconfigure stays no creature without its abilities
cards:
  - {name: Mute, cost: "{0}", type: Instant,
     text: "Target artifact loses all abilities until end of turn."}
players:
  Alice: {battlefield: [Rabbit Battery, Grizzly Bears], mana: R, hand: [Mute]}
  Bob: {}
script:
  - {activate: Rabbit Battery, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Mute, targets: [Rabbit Battery]}
  - resolve: all
  - expect: {Rabbit Battery: {is_not: creature, attached_to: Grizzly Bears}}
---
title: An attached Equipment that is made a creature again falls off
players:
  Alice: {battlefield: [Grizzly Bears, {card: Lizard Blades, attached_to: Grizzly Bears}], hand: [March of the Machines], mana: UUUU}
  Bob:
script:
  - cast: March of the Machines
  - resolve: all
  - expect: {Lizard Blades: {attached_to: none}, cites: "704.5p"}

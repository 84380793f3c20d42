title: Umbra armor takes a destruction, and heals, but is no help against shrinking
players:
  Alice:
    battlefield: [{card: Grizzly Bears, damage: 3}, {card: Boar Umbra, attached_to: Grizzly Bears}, 2 Wastes, 2 Plains]
    hand: [Wrath of God]
  Bob: {}
script:
  - cast: Wrath of God
  - resolve: all
  - expect: {Grizzly Bears: {damage: 0, tapped: false, pt: 2/2}, Alice: {graveyard: {Boar Umbra: 1}}}
---
title: Of two umbras one is destroyed, even by deathtouch
cards:
  - {name: Adder, cost: "{0}", type: Creature — Snake, pt: 1/1,
     text: "Deathtouch\n{0}: This creature deals 1 damage to target creature."}
players:
  Alice: {battlefield: [Grizzly Bears, {card: Boar Umbra, attached_to: Grizzly Bears}, {card: Hyena Umbra, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Adder]}
script:
  - {activate: Adder, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - choose: {order: [Hyena Umbra]}
  - expect: {Grizzly Bears: {pt: 5/5, damage: 0}}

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
---
title: The umbra is destroyed along with the rest, which die as the creatures that they were
players:
  Alice:
    mana: WWWW
    hand: [Wrath of God]
    battlefield:
      - Grizzly Bears
      - {card: Bear Umbra, attached_to: Grizzly Bears}
      - Starfield of Nyx
      - 3 Sigarda's Aid
  Bob: {battlefield: [Black Market]}
script:
  - cast: Wrath of God
  - resolve: all
  - expect: {Alice: {battlefield: 2}, Black Market: {counters: {charge: 3}}}
---
title: An umbra that is destroyed in two ways at once is destroyed once
players:
  Alice:
    mana: WWWWWW
    hand: [Akroma's Vengeance]
    battlefield:
      - Grizzly Bears
      - {card: Bear Umbra, attached_to: Grizzly Bears, counters: {shield: 1}}
  Bob: {}
script:
  - cast: Akroma's Vengeance
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}, Bear Umbra: {counters: {shield: 0}}}

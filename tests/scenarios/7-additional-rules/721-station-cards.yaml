title: Station uses a new creature, and its power as the ability resolves
players:
  Alice:
    battlefield: [Wurmwall Sweeper, {card: Grizzly Bears, new: true}, Forest]
    hand: [Giant Growth]
  Bob: {}
script:
  - expect: {Wurmwall Sweeper: {is_not: creature}}
  - activate: Wurmwall Sweeper
  - choose: Grizzly Bears
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Wurmwall Sweeper: {counters: {charge: 5}, pt: 2/2, has: flying}}
  - {activate: Wurmwall Sweeper, refused: true}
---
title: A Spacecraft that loses its counters leaves combat
players:
  Alice: {battlefield: [{card: Wurmwall Sweeper, counters: {charge: 4}}]}
  Bob: {battlefield: [Vampire Hexmage]}
script:
  - attack: [Wurmwall Sweeper]
  - {activate: Vampire Hexmage, targets: [Wurmwall Sweeper], by: Bob}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 20}, Wurmwall Sweeper: {is_not: creature}}

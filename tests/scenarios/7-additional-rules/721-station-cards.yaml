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
---
title: Each symbol's abilities begin at its number, and station works past the last
players:
  Alice:
    battlefield: [{card: Lumen-Class Frigate, counters: {charge: 1}, as: ship}, Llanowar Elves, {card: Lumen-Class Frigate, counters: {charge: 12}, as: full}, Grizzly Bears]
  Bob: {}
script:
  - expect: {Llanowar Elves: {pt: 2/2}}
  - activate: ship
  - choose: Llanowar Elves
  - resolve: all
  - expect: {Llanowar Elves: {pt: 3/3}, ship: {is_not: creature, lacks: flying}}
  - {activate: full, dry_run: true}
---
title: A Spacecraft card has no power in a graveyard
cards:
  - name: Drain Hull
    cost: "{0}"
    type: Instant
    text: You gain life equal to the power of target artifact card in your graveyard.
players:
  Alice: {graveyard: [Wurmwall Sweeper], hand: [Drain Hull]}
  Bob: {}
script:
  - {cast: Drain Hull, targets: [Wurmwall Sweeper]}
  - resolve: all
  - expect: {Alice: {life: 20}}

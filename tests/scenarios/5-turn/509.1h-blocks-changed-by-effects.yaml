title: 509.1h A blocker is taken off one attacker and set on another
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Mountain], hand: [False Orders]}
  Bob: {battlefield: [Wall of Wood]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob}
  - block: {Wall of Wood: Hill Giant}
  - {cast: False Orders, targets: [Wall of Wood]}
  - resolve: all
  - choose: yes
  - choose: Grizzly Bears
  - go_to: main2
  - expect: {Bob: {life: 17}, Wall of Wood: {damage: 2}}
---
title: 510.1 A blocked creature assigns its damage as though it weren't
players:
  Alice: {battlefield: [Hill Giant, 2 Mountain], hand: [Outmaneuver]}
  Bob: {battlefield: [Wall of Wood]}
script:
  - attack: {Hill Giant: Bob}
  - block: {Wall of Wood: Hill Giant}
  - {cast: Outmaneuver, x: 1, targets: [Hill Giant]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 17}}
---
title: 615.1 The damage of an attacker and of its blockers is prevented
players:
  Alice: {battlefield: [Hill Giant, Mountain], hand: [Feint]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: {Hill Giant: Bob}
  - block: {Grizzly Bears: Hill Giant}
  - {cast: Feint, targets: [Hill Giant]}
  - resolve: all
  - go_to: main2
  - expect: {Hill Giant: {damage: 0}, Grizzly Bears: {damage: 0, tapped: true}}
---
title: 510.1b An unblocked creature assigns its damage to a creature
players:
  Alice: {battlefield: [Cunning Giant]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: {Cunning Giant: Bob}
  - go_to: main2
  - choose: Grizzly Bears
  - expect: {Bob: {life: 20}, Grizzly Bears: {zone: graveyard}}
---
title: 603.12 A creature that is put into the attack fights
players:
  Alice: {battlefield: [Hans Eriksson], library: [Grizzly Bears]}
  Bob: {}
script:
  - attack: {Hans Eriksson: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {damage: 1}, Hans Eriksson: {damage: 2}}

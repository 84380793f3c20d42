title: Debt of Loyalty neither saves nor takes a creature that can't be regenerated
players:
  Alice: {battlefield: [7 Plains], hand: [Debt of Loyalty, Wrath of God]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Debt of Loyalty, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Wrath of God
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: The shield of Skeleton Scavengers doesn't save it from what forbids regeneration
players:
  Alice: {battlefield: [5 Plains, Skeleton Scavengers], hand: [Wrath of God]}
  Bob: {}
script:
  - activate: Skeleton Scavengers
  - resolve: all
  - cast: Wrath of God
  - resolve: all
  - expect: {Alice: {graveyard: {Skeleton Scavengers: 1}}}

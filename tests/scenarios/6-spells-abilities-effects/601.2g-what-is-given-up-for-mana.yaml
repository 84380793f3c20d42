title: A creature that another permanent sacrifices for the mana can be exiled for the same cost
players:
  Alice: {battlefield: [Soul Shepherd, Phyrexian Altar, Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - activate: Soul Shepherd
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Alice: {life: 21, exile: {Grizzly Bears: 1}, battlefield: 3}}
---
title: So can a card that is discarded for mana, though that mana is not needed
players:
  Alice: {battlefield: [Soul Shepherd, Plains, Skirge Familiar], hand: [Grizzly Bears]}
  Bob: {}
script:
  - activate: Soul Shepherd
  - resolve: all
  - expect: {Alice: {life: 21, exile: {Grizzly Bears: 1}}}
---
title: A source that has to be tapped can't be sacrificed for the mana
players:
  Alice: {battlefield: [Grim Lavamancer, Phyrexian Altar], graveyard: [Forest]}
  Bob: {}
script:
  - {activate: Grim Lavamancer, targets: [Bob], refused: "118.3"}

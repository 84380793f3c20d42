title: A card discarded into exile still was no land
players:
  Alice: {battlefield: [Wastes, 2 Mountain], hand: [Grab the Prize, Fiery Temper]}
  Bob: {}
script:
  - cast: Grab the Prize
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: The player who discards chooses, unless the effect lets another
players:
  Alice: {hand: [Mind Rot, Duress], mana: BBBB}
  Bob: {hand: [Shock, Opt, Forest, Grizzly Bears]}
script:
  - {cast: Duress, targets: [Bob]}
  - resolve: all
  - choose: Opt
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - {choose: [Forest, Grizzly Bears], by: Bob}
  - expect: {Bob: {hand: {Shock: 1}, graveyard: 3}}

title: The permanent goes third from the top
players:
  Alice: {battlefield: [Teferi, Hero of Dominaria]}
  Bob: {battlefield: [Grizzly Bears], hand: [Divination, Opt]}
script:
  - {activate: Teferi, Hero of Dominaria, targets: [Grizzly Bears], ability: 2}
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - expect: {Bob: {hand: {Grizzly Bears: 0}}}
  - go_to: {turn: 6, step: main1}
  - expect: {Bob: {hand: {Grizzly Bears: 1}}}
---
title: Each library is cut to six
players:
  Alice: {battlefield: [6 Swamp], hand: [Doomsday Excruciator]}
  Bob: {}
script:
  - cast: Doomsday Excruciator
  - resolve: all
  - expect: {Alice: {library: 6, exile: 34}, Bob: {library: 6}}
---
title: The bottom card of a library
players:
  Alice: {battlefield: [Cellar Door, 3 Wastes]}
  Bob: {library: [Shock, Grizzly Bears], filler: none}
script:
  - {activate: Cellar Door, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}}, Alice: {battlefield: {Zombie: 1}}}
---
title: With the top card revealed, everyone sees each card that is drawn
players:
  Alice: {battlefield: [Goblin Spy], hand: [Divination], library: [Forest, Island], mana: UUU}
  Bob:
script:
  - cast: Divination
  - resolve: all
  - expect: {Forest: {zone: hand, seen_by: [Alice, Bob]}, Island: {zone: hand, seen_by: [Alice, Bob]}}

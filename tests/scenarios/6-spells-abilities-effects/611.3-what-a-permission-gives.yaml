title: A permanent keeps what Serra Paragon gave its spell, after the Paragon has gone
players:
  Alice: {battlefield: [Serra Paragon, 2 Forest], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Island, Mountain], hand: [Unsummon, Shock]}
script:
  - cast: Grizzly Bears
  - {cast: Unsummon, by: Bob, targets: [Serra Paragon]}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 22, exile: {Grizzly Bears: 1}}}
---
title: The land that Serra Paragon lets be played gets the ability, and uses up the permission
players:
  Alice: {battlefield: [Serra Paragon, 2 Forest], graveyard: [Evolving Wilds, Grizzly Bears]}
  Bob: {}
script:
  - play: Evolving Wilds
  - {cast: Grizzly Bears, refused: true}
  - activate: Evolving Wilds
  - resolve: all
  - expect: {Alice: {life: 22, exile: {Evolving Wilds: 1}}}
---
title: What a permission gives for a turn ends with the turn
players:
  Alice: {battlefield: [Thundermane Dragon, 6 Forest], library: [Craw Wurm]}
  Bob: {}
script:
  - cast: Craw Wurm
  - resolve: all
  - expect: {Craw Wurm: {has: [haste]}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Craw Wurm: {lacks: [haste]}}

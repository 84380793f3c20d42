title: Blitz draws however the creature dies
players:
  Alice: {battlefield: [6 Wastes, Mountain, 2 Forest], hand: [2 Riveteers Decoy, Shock]}
  Bob: {}
script:
  - {cast: Riveteers Decoy, with: blitz}
  - resolve: all
  - {cast: Shock, targets: [Riveteers Decoy]}
  - resolve: all
  - {cast: Riveteers Decoy, with: blitz}
  - resolve: all
  - expect: {Riveteers Decoy: {has: haste}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: 3}}
---
title: Blitz works from the graveyard, and the mana cost doesn't
players:
  Alice: {battlefield: [4 Swamp], graveyard: [Tenacious Underdog]}
  Bob: {}
script:
  - cast: Tenacious Underdog
  - resolve: all
  - expect: {Alice: {life: 18}, Tenacious Underdog: {has: [haste]}}
---
title: Of two instances of blitz, only the one that was paid for draws a card
players:
  Alice:
    battlefield: ['Henzie "Toolbox" Torre', 5 Mountain, 5 Forest]
    hand: [2 Opt, Workshop Warchief]
  Bob: {}
script:
  - {cast: Workshop Warchief, with: granted blitz}
  - resolve: all
  - expect: {Workshop Warchief: {has: [haste]}, Alice: {tapped: 5}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 3, graveyard: {Workshop Warchief: 1}}}
---
title: Henzie's blitz costs less for each cast of the commander
format: commander
players:
  Alice:
    battlefield: [{card: 'Henzie "Toolbox" Torre', commander: true}, 2 Mountain]
    hand: [Hill Giant]
    commander_casts: {'Henzie "Toolbox" Torre': 2}
  Bob: {}
script:
  - {cast: Hill Giant, with: blitz}
  - resolve: all
  - expect: {Hill Giant: {has: [haste]}}

title: An unearthed creature is exiled if it would be bounced, but can be blinked free
players:
  Alice:
    battlefield: [Plains, Island, 2 Swamp]
    hand: [Unsummon, Cloudshift]
    graveyard: [2 Dregscape Zombie]
  Bob: {}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - {cast: Unsummon, targets: [Dregscape Zombie]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - activate: Dregscape Zombie
  - resolve: all
  - {cast: Cloudshift, targets: [Dregscape Zombie]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {battlefield: {Dregscape Zombie: 1}}}
---
title: An unearthed creature that is phased out at the end step stays
players:
  Alice:
    battlefield: [Wastes, Island, Swamp]
    hand: [Reality Ripple]
    graveyard: [Dregscape Zombie]
  Bob: {}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - {cast: Reality Ripple, targets: [Dregscape Zombie]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: {Dregscape Zombie: 1}}}
---
title: Losing its abilities doesn't save an unearthed creature
players:
  Alice: {battlefield: [Humility, Swamp, Mountain], hand: [Shock], graveyard: [Dregscape Zombie]}
  Bob: {}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - {cast: Shock, targets: [Dregscape Zombie]}
  - resolve: all
  - expect: {Alice: {exile: 1}}

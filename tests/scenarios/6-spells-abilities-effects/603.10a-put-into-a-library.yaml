title: "603.10a A permanent sees itself put into a library"
players:
  Alice: {battlefield: [{card: "Wan Shi Tong, All-Knowing", entering: true}]}
  Bob: {}
script:
  - resolve: all
  - {expect: {Alice: {battlefield: {Spirit: 2}}}}
---
title: "603.10a Cards that come from a hand and a graveyard together are one event"
players:
  Alice: {battlefield: [Dutiful Knowledge Seeker], hand: [Timetwister, Island], graveyard: [Shock], mana: UUU}
  Bob: {}
script:
  - {cast: Timetwister}
  - resolve: all
  - {expect: {Dutiful Knowledge Seeker: {pt: 3/3}}}
---
title: "603.10a A card from a hand is seen too"
players:
  Alice: {battlefield: [Dutiful Knowledge Seeker], hand: [Brainstorm], mana: U}
  Bob: {}
script:
  - {cast: Brainstorm}
  - resolve: all
  - {expect: {Dutiful Knowledge Seeker: {pt: 3/3}}}
---
title: "707.10a A copy of a spell is no card put into a library"
players:
  Alice: {battlefield: [Dutiful Knowledge Seeker], hand: [Shock, Twincast, Endless Detour], mana: RUUGWU}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Twincast, targets: [Shock]}
  - {resolve: 1}
  - {cast: Endless Detour, targets: [Shock (2)]}
  - resolve: all
  - {expect: {Dutiful Knowledge Seeker: {pt: 2/2}, Bob: {life: 18}}}

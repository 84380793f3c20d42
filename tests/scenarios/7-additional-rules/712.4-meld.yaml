title: A melded permanent that is bounced is two cards, and a copy of it has no mana value
players:
  Alice:
    battlefield: [Hanweir Garrison, Hanweir Battlements, 3 Wastes, 2 Mountain]
    hand: [{card: Clone, as: twin}]
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - {cast: Unsummon, targets: [Hanweir, the Writhing Township], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Both cards of a banished melded permanent return
players:
  Alice:
    battlefield: [Hanweir Garrison, Hanweir Battlements, 4 Wastes, Plains, 2 Mountain]
    hand: [Disenchant]
  Bob: {battlefield: [2 Wastes, Plains], hand: [Banishing Light]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Banishing Light, by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 2}}
  - {cast: Disenchant, targets: [Banishing Light]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hanweir Garrison: 1, Hanweir Battlements: 1}}}
---
title: Both cards of a melded permanent are linked to what exiled it
players:
  Alice:
    battlefield: [Hanweir Garrison, Hanweir Battlements, 4 Wastes, Plains, 2 Mountain]
    hand: [Disenchant]
  Bob: {battlefield: [2 Wastes, Plains], hand: [Oblivion Ring]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Oblivion Ring, by: Bob}
  - resolve: all
  - {cast: Disenchant, targets: [Oblivion Ring]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hanweir Garrison: 1, Hanweir Battlements: 1}}}
---
title: Both cards of a melded permanent go to the library
players:
  Alice: {battlefield: [Hanweir Garrison, Hanweir Battlements, 3 Wastes, 2 Mountain]}
  Bob: {battlefield: [Plains], hand: [Condemn]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - attack: [Hanweir, the Writhing Township]
  - resolve: all
  - {cast: Condemn, targets: [Hanweir, the Writhing Township], by: Bob}
  - resolve: all
  - expect: {Alice: {library: 42, life: 24}}
---
title: Two cards meld into one permanent, and die as two cards
players:
  Alice: {battlefield: [Hanweir Garrison, Hanweir Battlements, Blood Artist, 3 Wastes, 2 Mountain]}
  Bob: {battlefield: [Wastes, 2 Swamp], hand: [Murder]}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - expect: {Hanweir, the Writhing Township: {pt: 7/4, mana_value: 3}, Alice: {battlefield: 7}}
  - {cast: Murder, targets: [Hanweir, the Writhing Township], by: Bob}
  - choose: Bob
  - resolve: all
  - expect: {Alice: {graveyard: 2, life: 21}}
---
title: A melded permanent that is blinked returns as both cards
players:
  Alice:
    battlefield: [Hanweir Garrison, Hanweir Battlements, 3 Wastes, Plains, 2 Mountain]
    hand: [Cloudshift]
  Bob: {}
script:
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - {cast: Cloudshift, targets: [Hanweir, the Writhing Township]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hanweir Garrison: 1, Hanweir Battlements: 1}, exile: 0}}
---
title: A copy of half a meld pair is exiled with the other half, and both stay there
players:
  Alice: {battlefield: [Hanweir Battlements, 6 Wastes, Island, 2 Mountain], hand: [Clone]}
  Bob: {battlefield: [Hanweir Garrison]}
script:
  - cast: Clone
  - choose: Hanweir Garrison
  - resolve: all
  - {activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - expect: {Alice: {exile: 2}}

title: Of two kinds of card, only the last needs the keyword
players:
  Alice: {battlefield: [4 Island], hand: [Mystical Teachings], library: [Shock]}
  Bob: {}
script:
  - cast: Mystical Teachings
  - choose: Shock
  - resolve: all
  - expect: {Alice: {hand: {Shock: 1}}}
---
title: The spell must be of the stated colors as well as the permanent
players:
  Alice: {battlefield: [5 Island], hand: [Divination, Aether Gust]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Divination
  - {cast: Aether Gust, targets: [Divination], refused: true}
  - {cast: Aether Gust, targets: [Hill Giant]}
---
title: What follows a second "a card" describes only that one
players:
  Alice:
    battlefield: [6 Wastes, 2 Island]
    hand: [2 Waterlogged Teachings]
    library: [Lightning Bolt, Ashcoat Bear, Grizzly Bears]
  Bob: {}
script:
  - cast: Waterlogged Teachings
  - {choose: Grizzly Bears, refused: true}
  - choose: Lightning Bolt
  - resolve: all
  - cast: Waterlogged Teachings
  - resolve: all
  - expect: {Alice: {hand: {Lightning Bolt: 1, Ashcoat Bear: 1}}}
---
title: Both the spell and the permanent must be an opponent's
players:
  Alice: {battlefield: [Wastes, 2 Island, Mountain], hand: [Shock, Sink into Stupor]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Sink into Stupor, targets: [Shock], refused: true}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - {cast: Sink into Stupor, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {Bob: {hand: 1}}
---
title: A subtype before "instant or sorcery" is asked of both
players:
  Alice:
    battlefield: [Lucky Clover, 3 Wastes, Island, Mountain]
    hand: [Divination, Bonecrusher Giant]
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - {cast: Stomp, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {life: 16}}
---
title: '"Another player" is not you'
players:
  Alice: {battlefield: [Discerning Financier, {token: Treasure}], mana: WWW}
  Bob: {}
script:
  - activate: Discerning Financier
  - {choose: Alice, refused: true}
  - resolve: all
  - expect: {Bob: {battlefield: {Treasure: 1}}}

title: A madness card that is not cast can still be found
players:
  Alice: {battlefield: [Necropotence, Wild Mongrel, Mountain], hand: [Fiery Temper]}
  Bob: {}
script:
  - activate: Wild Mongrel
  - choose: {order: [Necropotence, Fiery Temper]}
  - resolve: all
  - choose: no
  - expect: {Alice: {exile: {Fiery Temper: 1}, graveyard: 0}}
---
title: Bag of Holding finds a madness card that was not cast
players:
  Alice: {battlefield: [Bag of Holding, Wild Mongrel, Mountain], hand: [Fiery Temper]}
  Bob: {}
script:
  - activate: Wild Mongrel
  - choose: {order: [Bag of Holding, Fiery Temper]}
  - resolve: all
  - choose: no
  - expect: {Alice: {exile: {Fiery Temper: 1}, graveyard: 0}}
---
title: A madness card that was cast is not found
players:
  Alice: {battlefield: [Necropotence, Wild Mongrel, Mountain], hand: [Fiery Temper]}
  Bob: {}
script:
  - activate: Wild Mongrel
  - choose: {order: [Necropotence, Fiery Temper]}
  - resolve: all
  - choose: yes
  - choose: Bob
  - expect: {Alice: {exile: 0, graveyard: {Fiery Temper: 1}}}
---
title: A madness card that is still in exile is not in the graveyard
players:
  Alice: {battlefield: [Necropotence, Wild Mongrel, Mountain], hand: [Fiery Temper]}
  Bob: {}
script:
  - activate: Wild Mongrel
  - choose: {order: [Fiery Temper, Necropotence]}
  - resolve: all
  - choose: no
  - expect: {Alice: {exile: 0, graveyard: 1}}

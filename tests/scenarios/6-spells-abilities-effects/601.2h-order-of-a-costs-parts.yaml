title: Sacrificing Dryad Militant first lets the discarded card reach the graveyard
players:
  Alice: {battlefield: [Bloodsoaked Altar, Dryad Militant], hand: [Shock]}
  Bob: {}
script:
  - activate: Bloodsoaked Altar
  - choose: {order: [Dryad Militant, Shock]}
  - expect: {Alice: {graveyard: {Shock: 1}, exile: 0}}
---
title: Discarding first gets it exiled
players:
  Alice: {battlefield: [Bloodsoaked Altar, Dryad Militant], hand: [Shock]}
  Bob: {}
script:
  - activate: Bloodsoaked Altar
  - choose: {order: [Shock, Dryad Militant]}
  - expect: {Alice: {exile: {Shock: 1}}}
---
title: A creature that is sacrificed first doesn't see the discard
players:
  Alice: {battlefield: [Bloodsoaked Altar, Glint-Horn Buccaneer], hand: [Shock]}
  Bob: {}
script:
  - activate: Bloodsoaked Altar
  - choose: {order: [Glint-Horn Buccaneer]}
  - resolve: all
  - expect: {Bob: {life: 20}}

title: Declining an optional replacement leaves the event as it was
players:
  Alice: {battlefield: [Pursuit of Knowledge, Island], hand: [Reach Through Mists]}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - choose: no
  - expect: {Alice: {hand: 1}}
---
title: A player who declines to dredge draws
players:
  Alice: {battlefield: [Island], hand: [Reach Through Mists], graveyard: [Stinkweed Imp]}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - choose: no
  - expect: {Alice: {hand: {Wastes: 1}, graveyard: 2}}
---
title: A Clone that copies nothing enters as itself
players:
  Alice: {battlefield: [4 Island, Glorious Anthem, Hill Giant], hand: [Clone]}
  Bob: {}
script:
  - cast: Clone
  - resolve: all
  - choose: no
  - expect: {Clone: {pt: 1/1}}

title: Mighty Servant of Leuk-o gains its ability when exactly two creatures crew it
players:
  Alice: {battlefield: [Mighty Servant of Leuk-o, 2 Grizzly Bears]}
  Bob: {}
script:
  - activate: Mighty Servant of Leuk-o
  - resolve: all
  - attack: [Mighty Servant of Leuk-o]
  - go_to: main2
  - expect: {Alice: {hand: 2}}
---
title: Two crew abilities that one creature each paid for are not one that two did
players:
  Alice: {battlefield: [Mighty Servant of Leuk-o, Craw Wurm, Serra Angel]}
  Bob: {}
script:
  - activate: Mighty Servant of Leuk-o
  - choose: [Craw Wurm]
  - activate: Mighty Servant of Leuk-o
  - resolve: all
  - attack: [Mighty Servant of Leuk-o]
  - go_to: main2
  - expect: {Alice: {hand: 0}}

title: Retrace can be used again, and jump-start only once
players:
  Alice:
    battlefield: [Wastes, Island, Swamp]
    hand: [Forest, Grizzly Bears]
    graveyard: [Raven's Crime, Radical Idea]
  Bob: {}
script:
  - {cast: Raven's Crime, targets: [Bob], with: retrace}
  - resolve: all
  - {cast: Radical Idea, with: jump-start}
  - resolve: all
  - expect: {Alice: {graveyard: {Raven's Crime: 1, Forest: 1, Grizzly Bears: 1}, exile: {Radical Idea: 1}}}
---
title: Retrace is given only in one's own turn
players:
  Alice: {battlefield: [Six, Wastes, Forest], hand: [2 Forest], graveyard: [Ashcoat Bear]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Ashcoat Bear, with: retrace, refused: true}
  - go_to: {turn: 3, step: main1}
  - {cast: Ashcoat Bear, with: retrace}
  - resolve: all
  - expect: {Alice: {battlefield: {Ashcoat Bear: 1}}}
---
title: Retrace is an additional cost, so it goes with an alternative one
players:
  Alice: {battlefield: [Six, 2 Mountain], graveyard: [Mardu Scout], hand: [Forest]}
  Bob: {}
script:
  - {cast: Mardu Scout, with: dash}
  - resolve: all
  - expect: {Mardu Scout: {has: haste}, Alice: {graveyard: {Forest: 1}}}

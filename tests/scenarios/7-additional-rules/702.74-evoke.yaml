title: An evoked creature that is blinked in time stays
players:
  Alice: {battlefield: [Plains, Mountain], hand: [Ingot Chewer, Cloudshift]}
  Bob: {battlefield: [Ornithopter, Sol Ring]}
script:
  - {cast: Ingot Chewer, with: evoke}
  - choose: Ornithopter
  - resolve: 1
  - {cast: Cloudshift, targets: [Ingot Chewer]}
  - choose: Sol Ring
  - resolve: all
  - expect: {Alice: {battlefield: {Ingot Chewer: 1}}, Bob: {graveyard: 2}}
---
title: A copy of an evoked spell is sacrificed too
players:
  Alice: {battlefield: [2 Wastes, 2 Island, Mountain], hand: [Ingot Chewer, See Double]}
  Bob: {}
script:
  - {cast: Ingot Chewer, with: evoke}
  - {cast: See Double, targets: [Ingot Chewer], modes: 1}
  - resolve: all
  - expect: {Alice: {battlefield: {Ingot Chewer: 0}}}
---
title: An evoked Elemental does what its two mana say
players:
  Alice: {battlefield: [2 Swamp], hand: [Deceit]}
  Bob: {battlefield: [Grizzly Bears], hand: [Lightning Bolt]}
script:
  - {cast: Deceit, with: evoke}
  - resolve: all
  - expect: {Bob: {graveyard: {Lightning Bolt: 1}, battlefield: 1}, Alice: {graveyard: 1}}

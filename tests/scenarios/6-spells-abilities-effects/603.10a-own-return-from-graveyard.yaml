title: Golgari Brownscale has no ability to trigger if it had none in the graveyard
players:
  Alice: {graveyard: [Golgari Brownscale], hand: [Raise Dead], mana: B}
  Bob: {battlefield: [Yixlid Jailer]}
script:
  - {cast: Raise Dead, targets: [Golgari Brownscale]}
  - resolve: all
  - expect: {Alice: {life: 20, hand: 1}}
---
title: Golgari Brownscale triggers once when it is dredged, and not for another's return
players:
  Alice: {graveyard: [2 Golgari Brownscale], hand: [Reach Through Mists], mana: U}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Alice: {life: 22, hand: {Golgari Brownscale: 1}}}

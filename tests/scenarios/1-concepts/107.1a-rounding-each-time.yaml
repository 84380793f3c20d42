title: Hydroid Krasis rounds both halves down, though it is countered
players:
  Alice: {battlefield: [4 Forest, 3 Island], hand: [Hydroid Krasis]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Hydroid Krasis, x: 5}
  - {cast: Counterspell, by: Bob, targets: [Hydroid Krasis]}
  - resolve: all
  - expect: {Alice: {life: 22, hand: 2, graveyard: {Hydroid Krasis: 1}}}
---
title: Hydroid Krasis enters with all of X
players:
  Alice: {battlefield: [2 Forest, 3 Island], hand: [Hydroid Krasis]}
  Bob: {}
script:
  - {cast: Hydroid Krasis, x: 3}
  - resolve: all
  - expect: {Alice: {life: 21, hand: 1}, Hydroid Krasis: {pt: 3/3}}
---
title: Saw in Half goes by the creature's last size, rounded up
players:
  Alice: {battlefield: [3 Swamp], hand: [Saw in Half]}
  Bob: {battlefield: [{card: Giant Spider, counters: {+1/+1: 3}}]}
script:
  - {cast: Saw in Half, targets: [Giant Spider]}
  - resolve: all
  - expect:
      Bob: {battlefield: {Giant Spider: 2}, graveyard: {Giant Spider: 1}}
      Giant Spider: {pt: 3/4, has: [reach], is: [token]}
---
title: Saw in Half's tokens lack the ability that defined the creature's size
players:
  Alice: {battlefield: [5 Swamp, Nightmare], hand: [Saw in Half]}
  Bob: {}
script:
  - {cast: Saw in Half, targets: [Nightmare]}
  - resolve: all
  - expect: {Nightmare: {pt: 3/3}}
---
title: Saw in Half makes no tokens of a creature that is exiled instead
players:
  Alice: {battlefield: [3 Swamp, Rest in Peace, Hill Giant], hand: [Saw in Half]}
  Bob: {}
script:
  - {cast: Saw in Half, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 0}, exile: {Hill Giant: 1}}}
---
title: Saw in Half makes no tokens of an indestructible creature
players:
  Alice: {battlefield: [3 Swamp, Darksteel Myr], hand: [Saw in Half]}
  Bob: {}
script:
  - {cast: Saw in Half, targets: [Darksteel Myr]}
  - resolve: all
  - expect: {Alice: {battlefield: {Darksteel Myr: 1}}}
---
title: One sentence rounds every half before it
players:
  Alice: {battlefield: [5 Swamp], hand: [Fraying Omnipotence]}
  Bob: {life: 7, battlefield: [3 Memnite], hand: [3 Opt]}
script:
  - cast: Fraying Omnipotence
  - resolve: all
  - expect: {Alice: {life: 10}, Bob: {life: 3, battlefield: 1, hand: 1}}

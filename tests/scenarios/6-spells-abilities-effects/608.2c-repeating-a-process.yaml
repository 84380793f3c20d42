title: Ad Nauseam goes on for as long as its caster likes, card by card
players:
  Alice: {battlefield: [5 Swamp], hand: [Ad Nauseam], library: [Hill Giant, Blaze, Grizzly Bears]}
  Bob: {}
script:
  - cast: Ad Nauseam
  - resolve: all
  - choose: yes
  - choose: no
  - expect: {Alice: {life: 15, hand: {Hill Giant: 1, Blaze: 1, Grizzly Bears: 0}}}
---
title: Ad Nauseam may go on below 0 life, and its caster loses only afterwards
players:
  Alice: {life: 3, battlefield: [5 Swamp], hand: [Ad Nauseam], library: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - cast: Ad Nauseam
  - resolve: all
  - choose: yes
  - choose: no
  - expect: {Alice: {life: -3}, winner: Bob, cites: ["704.5a"]}
---
title: A process that may be repeated without end is assumed not to be
players:
  Alice: {battlefield: [5 Swamp], hand: [Ad Nauseam], library: [Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - cast: Ad Nauseam
  - resolve: all
  - expect: {Alice: {life: 16, hand: 1}}
---
title: Tainted Pact goes on until a card is taken
players:
  Alice: {battlefield: [2 Swamp], hand: [Tainted Pact], library: [Hill Giant, Forest, Opt, Island]}
  Bob: {}
script:
  - cast: Tainted Pact
  - resolve: all
  - choose: no
  - choose: no
  - choose: yes
  - expect: {Alice: {hand: {Opt: 1}, exile: 2, library: 41}}
---
title: Tainted Pact stops, with nothing taken, at a name that any earlier card had
players:
  Alice: {battlefield: [2 Swamp], hand: [Tainted Pact], library: [Forest, Opt, Forest, Island]}
  Bob: {}
script:
  - cast: Tainted Pact
  - resolve: all
  - choose: no
  - choose: no
  - expect: {Alice: {hand: 0, exile: {Forest: 2, Opt: 1, Island: 0}}}
---
title: Tainted Pact can exile a whole library of different names, and then ends
players:
  Alice: {battlefield: [2 Swamp], hand: [Tainted Pact], library: [Forest, Opt], filler: none}
  Bob: {}
script:
  - cast: Tainted Pact
  - resolve: all
  - choose: no
  - choose: no
  - expect: {Alice: {hand: 0, exile: 2, library: 0}, winner: none}
---
title: Claim Jumper searches again while any opponent is still ahead, but only once
players:
  Alice: {battlefield: [3 Plains], hand: [Claim Jumper], library: [4 Plains]}
  Bob: {battlefield: [4 Forest]}
  Carol: {battlefield: [7 Island]}
script:
  - cast: Claim Jumper
  - resolve: all
  - expect: {Alice: {tapped: {Plains: 5}, library: 42}}
---
title: Claim Jumper doesn't search again once it has caught up
players:
  Alice: {battlefield: [3 Plains], hand: [Claim Jumper], library: [4 Plains]}
  Bob: {battlefield: [4 Forest]}
script:
  - cast: Claim Jumper
  - resolve: all
  - expect: {Alice: {battlefield: {Plains: 4}}}
---
title: Claim Jumper shuffles after a first search, though the second is declined
players:
  Alice: {battlefield: [3 Plains], hand: [Claim Jumper], library: [4 Plains]}
  Bob: {battlefield: [7 Forest]}
script:
  - cast: Claim Jumper
  - resolve: all
  - choose: yes
  - choose: no
  - expect: {Alice: {battlefield: {Plains: 4}}, cites: ["701.24"]}
---
title: Each round of Torment of Hailfire is a choice of its own
players:
  Alice: {battlefield: [5 Swamp], hand: [Torment of Hailfire]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Forest], hand: [Opt, Island]}
script:
  - {cast: Torment of Hailfire, x: 3}
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: {option: sacrifice}, by: Bob}
  - {choose: Hill Giant, by: Bob}
  - {choose: no, by: Bob}
  - {choose: yes, by: Bob}
  - {choose: {option: discard}, by: Bob}
  - {choose: Island, by: Bob}
  - expect: {Bob: {life: 17, hand: {Opt: 1}, graveyard: {Hill Giant: 1, Island: 1}}}
---
title: A creature sacrificed to Torment of Hailfire sees the earlier deaths, and not the later
players:
  Alice: {battlefield: [5 Swamp], hand: [Torment of Hailfire]}
  Bob: {battlefield: [Grizzly Bears, Zulaport Cutthroat, Hill Giant]}
script:
  - {cast: Torment of Hailfire, x: 3}
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: Grizzly Bears, by: Bob}
  - {choose: yes, by: Bob}
  - {choose: Zulaport Cutthroat, by: Bob}
  - {choose: yes, by: Bob}
  - expect: {Alice: {life: 18}, Bob: {life: 22, battlefield: 0}}
---
title: A player with only lands loses 3 life in each round of Torment of Hailfire
players:
  Alice: {battlefield: [4 Swamp], hand: [Torment of Hailfire]}
  Bob: {battlefield: [2 Forest]}
script:
  - {cast: Torment of Hailfire, x: 2}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 14, battlefield: 2}}
---
title: A process that is repeated once has the same target both times
players:
  Alice: {battlefield: [5 Swamp], hand: [Remorseless Punishment]}
  Bob: {}
  Carol: {}
script:
  - {cast: Remorseless Punishment, targets: [Carol]}
  - resolve: all
  - expect: {Bob: {life: 20}, Carol: {life: 10}}
---
title: Delina rolls again on 15 or more, for as long as her controller likes
players:
  Alice: {battlefield: ["Delina, Wild Mage", Hill Giant]}
  Bob: {}
script:
  - attack: ["Delina, Wild Mage"]
  - choose: Hill Giant
  - resolve: all
  - choose: {roll: 15}
  - choose: yes
  - choose: {roll: 20}
  - choose: no
  - expect: {Alice: {battlefield: {Hill Giant: 3}}}
  - go_to: main2
  - expect: {Alice: {battlefield: {Hill Giant: 1}}, Bob: {life: 11}}
---
title: Delina's copy of herself is no legend, and was not declared as an attacker
players:
  Alice: {battlefield: ["Delina, Wild Mage"]}
  Bob: {}
script:
  - attack: ["Delina, Wild Mage"]
  - resolve: 1
  - choose: {roll: 14}
  - expect: {Alice: {tapped: {"Delina, Wild Mage": 2}}, stack: 0}

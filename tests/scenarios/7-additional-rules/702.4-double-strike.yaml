title: Double strike deals damage in both steps, and first strike in one
players:
  Alice: {battlefield: [Two-Headed Cerberus]}
  Bob: {battlefield: [Deer-Dog]}
script:
  - attack: [Two-Headed Cerberus]
  - block: {Deer-Dog: Two-Headed Cerberus}
  - go_to: main2
  - expect: {Two-Headed Cerberus: {damage: 1}, Deer-Dog: {damage: 2}}
---
title: First strike kills before the blow comes back, and no keyword twice strikes more often
cards:
  - {name: Fencer, cost: "{0}", type: Creature — Beast, pt: 2/2,
     text: "First strike, first strike"}
  - {name: Duelist, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Double strike, double strike"}
players:
  Alice: {battlefield: [Fencer, Duelist, Hill Giant, Youthful Knight]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Fencer, Duelist, Hill Giant, Youthful Knight]
  - block: {Grizzly Bears: Youthful Knight}
  - go_to: first_strike
  - expect: {Bob: {life: 17, graveyard: 1}}
  - go_to: main2
  - expect: {Bob: {life: 13}, Alice: {graveyard: 0}}
---
title: A creature that loses double strike between the steps strikes once
cards:
  - {name: Quick Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
players:
  Alice: {battlefield: [Fencing Ace], hand: [Quick Blank]}
  Bob: {}
script:
  - attack: [Fencing Ace]
  - go_to: first_strike
  - {cast: Quick Blank, targets: [Fencing Ace]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 19}}
---
title: A first striker that gains double strike between the steps strikes again
cards:
  - {name: Redouble, cost: "{0}", type: Instant,
     text: "Target creature gains double strike until end of turn."}
players:
  Alice: {battlefield: [Youthful Knight], hand: [Redouble]}
  Bob: {}
script:
  - attack: [Youthful Knight]
  - go_to: first_strike
  - {cast: Redouble, targets: [Youthful Knight]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 16}}

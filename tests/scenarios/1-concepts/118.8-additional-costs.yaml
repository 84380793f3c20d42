title: Extra mana buys counters, and may be convoked
players:
  Alice: {battlefield: [Chorus of the Conclave, 8 Grizzly Bears], hand: [Siege Wurm]}
  Bob: {}
script:
  - cast: Siege Wurm
  - choose: 2
  - resolve: all
  - expect: {Siege Wurm: {counters: {+1/+1: 2}}, Alice: {tapped: 9}}
---
title: Two Choruses are no better than the mana paid, and a countered spell gets nothing
players:
  Alice:
    battlefield: [Chorus of the Conclave, 6 Wastes, Island, Forest]
    hand: [Grizzly Bears, Clone]
  Bob: {}
script:
  - cast: Grizzly Bears
  - choose: 2
  - resolve: all
  - cast: Clone
  - choose: 0
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}, Alice: {battlefield: {Grizzly Bears: 2}}}
---
title: A sacrificed creature is measured as it last was, and is gone even if the spell is countered
players:
  Alice: {battlefield: [Grizzly Bears, Glorious Anthem, Wastes, Mountain], hand: [Fling]}
  Bob: {}
script:
  - {cast: Fling, targets: [Bob]}
  - expect: {Alice: {graveyard: 1}}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: A spell whose cost needs a kind of card from the hand need not be cast
cards:
  - {name: Tribute, cost: "{1}", type: Sorcery,
     text: "As an additional cost to cast this spell, discard a land card.\nYou gain 5 life."}
players:
  Alice: {battlefield: [Omen Machine], hand: [Forest], library: [Tribute]}
  Bob: {library: [Hill Giant]}
  Carol: {}
start: upkeep
script:
  - go_to: main1
  - choose: []
  - go_to: {turn: 2, step: main1}
  - {choose: [], by: Bob, refused: true}
  - expect: {Alice: {life: 20, hand: 1, exile: 1}, Bob: {battlefield: {Hill Giant: 1}}}

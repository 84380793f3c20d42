title: 601.2c (1) One word "target" needs different objects; two such words may share one
cards:
  - name: Double Knot
    cost: "{0}"
    type: Instant
    text: Tap two target creatures. You gain 1 life.
  - name: Quake Drill
    cost: "{0}"
    type: Instant
    text: Exile target artifact and target land.
players:
  Alice: {hand: [Double Knot, Quake Drill]}
  Bob:
    battlefield: [{card: Runeclaw Bear, as: bear}, Gray Ogre, {card: Seat of the Synod, as: seat}]
script:
  - {cast: Double Knot, targets: [bear, bear], refused: "601.2c"}
  - {cast: Quake Drill, targets: [seat, seat]}
  - resolve: all
  - expect: {Bob: {exile: {seat: 1}}}
---
title: 601.2h (1) A discount is locked in before the creature that gives it is sacrificed
players:
  Alice: {battlefield: [Thunderscape Familiar, Swamp], hand: [Altar's Reap]}
  Bob: {}
script:
  - cast: Altar's Reap
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: {Thunderscape Familiar: 1}}}
---
title: 601.4 (1) Modes may be chosen with a kicker in view that is announced later
players:
  Alice: {battlefield: [Runeclaw Bear], hand: [Inscription of Abundance], mana: GGGGG}
  Bob: {}
script:
  - cast: Inscription of Abundance
    targets: [Runeclaw Bear, Alice]
    modes: [1, 2]
    refused: "700.2"
  - {cast: Inscription of Abundance, targets: [Runeclaw Bear, Alice], modes: [1, 2], with: kicker}
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 4/4}, Alice: {life: 24}}
---
title: A Dragon controlled while casting is enough, though it goes
players:
  Alice: {battlefield: [Shivan Dragon, Wastes, Plains, Island], hand: [Orator of Ojutai, Unsummon]}
  Bob: {}
script:
  - cast: Orator of Ojutai
  - {cast: Unsummon, targets: [Shivan Dragon]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Each color spent hits its own half
players:
  Alice: {battlefield: [2 Wastes, Forest], hand: [Firespout]}
  Bob: {battlefield: [Grizzly Bears, Wind Drake]}
script:
  - cast: Firespout
  - resolve: all
  - expect: {Bob: {graveyard: {Wind Drake: 1}, battlefield: 1}}

title: Jump-start goes with the cost that an effect offers, and still takes a discard
players:
  Alice: {battlefield: [{card: As Foretold, counters: {time: 2}}], graveyard: [Radical Idea], hand: [Forest]}
  Bob: {}
script:
  - {cast: Radical Idea, with: [jump-start, other cost]}
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 1}, graveyard: {Forest: 1}, exile: {Radical Idea: 1}}}
---
title: Retrace goes with an offer that is good once a turn, and uses it up
players:
  Alice:
    battlefield: [{card: As Foretold, counters: {time: 2}}]
    graveyard: [Flame Jab]
    hand: [2 Forest]
  Bob: {}
script:
  - {cast: Flame Jab, with: [retrace, other cost], targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}, Alice: {hand: 1, graveyard: {Flame Jab: 1}}}
  - {cast: Flame Jab, with: [retrace, other cost], targets: [Bob], refused: true}
---
title: A half with aftermath can be cast for the cost that an effect offers
players:
  Alice: {battlefield: [{card: As Foretold, counters: {time: 6}}], graveyard: [Spring // Mind]}
  Bob: {}
script:
  - {cast: Mind, with: other cost}
  - resolve: all
  - expect: {Alice: {hand: 2, exile: 1}}
---
title: An offer for spells cast from the hand is no good with jump-start
players:
  Alice: {battlefield: [Omniscience], graveyard: [Radical Idea], hand: [Forest]}
  Bob: {}
script:
  - {cast: Radical Idea, with: [jump-start, free], refused: true}

title: 727.2 (1) A card brought in from outside is in the deck of a restarted game
players:
  Alice:
    battlefield: [{card: Karn Liberated, as: karn, counters: {loyalty: 17}}, 2 Forest]
    hand: [Living Wish]
    sideboard: [Craw Wurm]
    filler: none
    library: [2 Forest]
    life: 3
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - cast: Living Wish
  - resolve: all
  - {activate: karn, targets: [Runeclaw Bear], ability: 2}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: karn, ability: 3}
  - resolve: all
  - expect:
      Alice: {life: 20, battlefield: 1, hand: {Craw Wurm: 1, Living Wish: 1}, sideboard: 0}
      Bob: {hand: 7, library: 33}
      Runeclaw Bear: {controller: Alice}
---
title: 727.5a In a restarted Commander game, commanders and life totals begin afresh
format: commander
players:
  Alice:
    battlefield:
      - {card: Karn Liberated, counters: {loyalty: 14}}
      - {card: "Isamaru, Hound of Konda", commander: true}
    life: 3
    commander_casts: 2
  Bob: {}
script:
  - {activate: Karn Liberated, ability: 3}
  - resolve: all
  - expect: {Alice: {life: 40, command: 1, battlefield: 0, hand: 7}}
---
title: The restarting player begins, with the spared cards, whose triggers wait for the upkeep
players:
  Alice: {life: 3, hand: [Wall of Omens]}
  Bob: {battlefield: [{card: Karn Liberated, counters: {loyalty: 10}}]}
script:
  - go_to: {turn: 2, step: main1}
  - {activate: Karn Liberated, ability: 1, targets: [Alice], by: Bob}
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - {activate: Karn Liberated, ability: 3, by: Bob}
  - resolve: 1
  - expect: {winner: none, turn: 1, step: upkeep, active: Bob, stack: [Wall of Omens]}
  - expect: {Wall of Omens: {controller: Bob}, Alice: {life: 20, hand: 7, library: 33}}
---
title: A player with fewer than seven cards loses the new game
players:
  Alice: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}
  Bob: {library: [6 Forest], filler: none}
script:
  - {activate: Karn Liberated, ability: 3}
  - resolve: all
  - expect: {winner: Alice, step: upkeep}
---
title: A commander that is spared from a restart is still a commander
format: commander
cards:
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
players:
  Alice: {battlefield: [{card: Karn Liberated, counters: {loyalty: 17}}], filler: Undo}
  Bob: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, as: dog}]}
script:
  - {activate: Karn Liberated, ability: 2, targets: [dog]}
  - {choose: no, by: Bob}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: Karn Liberated, ability: 3}
  - resolve: all
  - expect: {dog: {controller: Alice}, Bob: {command: 0}}
  - {cast: Undo, targets: [dog]}
  - resolve: all
  - expect: {Bob: {command: 1}}

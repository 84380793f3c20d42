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

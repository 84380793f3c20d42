title: An extra turn is the next turn
players:
  Alice:
    battlefield: [2 Wastes, Island, Mountain]
    hand: [Reckless Impulse, Time Walk]
    library: [2 Ornithopter]
  Bob: {}
script:
  - cast: Reckless Impulse
  - resolve: all
  - cast: Time Walk
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - cast: Ornithopter
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - {cast: Ornithopter, refused: true}
---
title: The extra turn made last is taken first
players:
  Alice: {battlefield: [5 Wastes, 3 Island], hand: [Time Walk, Walk the Aeons]}
  Bob: {}
script:
  - cast: Time Walk
  - resolve: all
  - {cast: Walk the Aeons, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: 1}, Alice: {hand: 0}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 1}}
  - go_to: {turn: 4, step: main1}
  - expect: {Bob: {hand: 2}}
---
title: The last extra turn created is taken first
cards:
  - {name: Again, cost: "{0}", type: Instant, text: Target player takes an extra turn after this one. You gain 1 life.}
players:
  Alice: {hand: [2 Again]}
  Bob: {}
script:
  - {cast: Again, targets: [Alice]}
  - resolve: all
  - {cast: Again, targets: [Bob]}
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: 1}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: 1}}
  - go_to: {turn: 4, step: main1}
  - expect: {Bob: {hand: 2}}

title: Ending the turn in combat removes the attackers, and then discards
players:
  Alice: {battlefield: [Sundial of the Infinite, Grizzly Bears, Wastes], hand: [8 Forest]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - activate: Sundial of the Infinite
  - resolve: all
  - expect: {Bob: {life: 20}, Alice: {hand: 7}, Grizzly Bears: {is_not: attacking}}
---
title: A loss at one's next end step waits past the turn that was ended
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Glorious End]}
  Bob: {}
script:
  - cast: Glorious End
  - resolve: all
  - go_to: {turn: 3, step: main2}
  - expect: {winner: none}
  - go_to: {turn: 4, step: main1}
  - expect: {winner: Bob}
---
title: Ending the turn exiles the stack, skips the end step and still cleans up
players:
  Alice:
    battlefield: [Ball Lightning, Grizzly Bears, Mountain, Forest]
    hand: [Giant Growth, Lightning Bolt]
  Bob: {battlefield: [4 Wastes, 2 Island], hand: [Time Stop]}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Time Stop, by: Bob}
  - resolve: all
  - expect: {Alice: {exile: {Lightning Bolt: 1}, battlefield: {Ball Lightning: 1}}, Bob: {exile: {Time Stop: 1}, life: 20}, Grizzly Bears: {pt: 2/2}}
---
title: A delayed trigger exiled by ending the turn does not come back
players:
  Alice: {battlefield: [Sundial of the Infinite, Sneak Attack, Wastes, Mountain], hand: [Craw Wurm]}
  Bob: {}
script:
  - activate: Sneak Attack
  - resolve: all
  - go_to: end
  - activate: Sundial of the Infinite
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {battlefield: {Craw Wurm: 1}}}

title: A creature may boast from its attack until the turn ends
rulings: [4fby43]
ability: ^Boast —
script:
  - {use: $card, legal: no}
  - attack: $card
  - {use: $card, legal: yes}
  - go_to: end
  - use
---
title: A creature that was put onto the battlefield attacking can't boast
rulings: [6xvmme]
ability: ^Boast —
Alice: {hand: [$card], battlefield: [Free Creature]}
given: [{attack: Free Creature}, {do: Put a creature card from your hand onto the battlefield tapped and attacking.}, {choose: $card}]
script: [{expect: {$card: {is: attacking}}}, {use: $card, legal: no}]
---
title: A creature boasts once a turn, however often it attacks
rulings: [lq3di2]
ability: ^Boast —
given: [{attack: $card}, use, resolve, {go_to: main2}]
script:
  - do: Untap all creatures. After this phase, there is an additional combat phase.
  - attack: $card
  - {use: $card, legal: no}
---
title: A player who takes a creature that has attacked may boast with it
rulings: [quwgv6]
ability: ^Boast —
Bob: {battlefield: [Free Creature, Free Land]}
given: [{attack: $card}, {use: $card, legal: yes}, {do: Gain control of target creature., by: Bob}]
script: [{use: $card, by: Bob}]

title: Unleash is chosen as it enters, from any zone
rulings: [2vvsht, qp7e4h]
ability: ^Unleash
Alice: {graveyard: [$card]}
script:
  - do: Return target creature card from your graveyard to the battlefield.
  - choose: yes
  - expect: {$card: {counters: {+1/+1: 1}}}
  - on_stack: 0
---
title: Any +1/+1 counter stops it from blocking, but not from staying a blocker
rulings: [oags2m, d6eher]
ability: ^Unleash
Alice: {battlefield: [{card: $card, counters: {}}]}
Bob: {battlefield: [{card: Free Wall, counters: {indestructible: 1}}]}
given: [{go_to: {turn: 2, step: main1}}, {attack: Free Wall}, {block: {$card: Free Wall}}]
script:
  - do: Put a +1/+1 counter on target creature.
  - expect: {$card: {is: blocking}}
  - go_to: {turn: 4, step: main1}
  - attack: Free Wall
  - {block: {$card: Free Wall}, legal: no}

title: Speed starts at once for whoever controls the permanent, and outlasts that control
rulings: [lz77pq, cyoru2, 6wkbdn, krqamb]
ability: ^Start your engines
script:
  - expect: {stack: 0, Alice: {speed: 1}, Bob: {speed: 0}}
  - {do: You gain life equal to your speed., by: Bob}
  - change: {Bob: {life: 0}}
  - {do: Gain control of target permanent., by: Bob}
  - expect: {Alice: {speed: 1}, Bob: {speed: 1}}
  - do: Each opponent loses 1 life.
  - resolve
  - expect: {Alice: {speed: 2}, Bob: {speed: 1}}
---
title: An activated ability for max speed needs a speed of 4, in whatever zone it works
rulings: [vbkult, 4blc6u]
text: '^Max speed — (?P<price>[^:"\n]+):.*'
Alice: {speed: 3, battlefield: [$card, Free Artifact, Free Creature], graveyard: [$card], hand: [Free Land]}
script:
  - {activate: $card, ability: Max speed, legal: no}
  - do: Each opponent loses 1 life.
  - resolve
  - {activate: $card, ability: Max speed}
---
title: A keyword for max speed needs a speed of 4
rulings: [vbkult, 4blc6u]
text: ^Max speed — This creature (gets \S+ and )?has (?P<given>double strike|\w+)
Alice: {speed: 3}
script:
  - expect: {$card: {lacks: $given}}
  - do: Each opponent loses 1 life.
  - resolve
  - expect: {$card: {has: $given}, Alice: {speed: 4}}

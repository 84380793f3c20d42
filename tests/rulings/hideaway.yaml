title: Whoever has controlled a permanent with hideaway may look at its card
rulings: [4w37e3]
ability: ^Hideaway
props: false
Alice: {graveyard: [$card], library: [Hill Giant]}
Carol: {}
given: [{do: Return target card from your graveyard to the battlefield.}, resolve, {choose: Hill Giant}]
script:
  - expect: {Hill Giant: {zone: exile, seen_by: [Alice]}}
  - {do: Gain control of target permanent., by: Bob}
  - expect: {Hill Giant: {zone: exile, seen_by: [Alice, Bob]}}
  - {do: Gain control of target permanent.}
  - expect: {Hill Giant: {zone: exile, seen_by: [Alice, Bob]}}
---
title: Hideaway puts the other cards on the bottom in an order that its player does not choose
rulings: [mpzenv]
ability: ^Hideaway
props: false
Alice: {graveyard: [$card], library: [Hill Giant, Forest, Island, Swamp, Plains, Mountain], filler: none}
strict: false
let: {order: [Forest, Island]}
given: [{do: Return target card from your graveyard to the battlefield.}]
script: [resolve, {choose: Hill Giant}, {choose: {order: $order}}, {do: Draw $(7 - n) cards.}]
same_as: {let: {order: [Island, Forest]}}

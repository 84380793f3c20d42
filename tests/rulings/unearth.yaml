title: Unearth is an activated ability, which does nothing if the card has left the graveyard
rulings: [36otbr, 62svs7, uqz7dm, ekhmhm]
ability: ^Unearth\b
given: [use]
script:
  - {do: Counter target spell., legal: no}
  - {do: Counter target activated ability., legal: yes}
  - {do: Return target card from your graveyard to your hand.}
  - resolve
  - expect: {$card: {zone: hand}}
---
title: What was unearthed has haste, and is exiled at the end step even with no abilities
rulings: [luyjar, jxe5bw]
ability: ^Unearth\b
given: [use, resolve, {expect: {$card: {}}}]
script:
  - expect: {$card: {has: haste}}
  - {do: Target permanent loses all abilities until end of turn.}
  - go_to: end
  - resolve
  - expect: {$card: {zone: exile}}
---
title: What was unearthed is exiled in place of leaving, even with no abilities
rulings: [luyjar, jxe5bw, uhtzgb, cebmc7]
ability: ^Unearth\b
given: [use, resolve, {expect: {$card: {}}}]
script:
  - {do: Target permanent loses all abilities until end of turn.}
  - {do: Return target permanent to its owner's hand.}
  - expect: {$card: {zone: exile}}
---
title: If unearth's delayed trigger is countered the permanent stays, but is still exiled when it leaves
rulings: [mdvec2, vwdekf]
ability: ^Unearth\b
given: [use, resolve, {go_to: end}, {expect: {stack: 1, $card: {}}}]
script:
  - {do: Counter target triggered ability.}
  - go_to: {turn: 3, step: upkeep}
  - {do: Destroy target permanent.}
  - expect: {$card: {zone: exile}}
---
title: What was unearthed and is then exiled and returned is a new object
rulings: [uhtzgb, cebmc7]
ability: ^Unearth\b
text: not sacrifice (it|this)
given: [use, resolve, {expect: {$card: {}}}]
script:
  - {do: "Exile target permanent, then return it to the battlefield under its owner's control."}
  - go_to: {turn: 2, step: upkeep}
  - {do: Return target permanent to its owner's hand.}
  - expect: {$card: {zone: hand}}

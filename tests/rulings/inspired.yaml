title: Inspired triggers for the untap step, in the upkeep, and for an effect, but not for entering
rulings: [5zb5ty, go6s3n, 3wll24]
ability: becomes untapped
Alice: {hand: [$card]}
given: [cast]
script:
  - resolve: 1
  - on_stack: 0
  - do: Tap target creature. Untap it.
  - on_stack: 1
  - do: Counter target triggered ability.
  - do: Tap target creature.
  - go_to: {turn: 3, step: upkeep}
  - on_stack: 1
---
title: Inspired's cost is paid as it resolves, even with the creature gone, and its tokens can't attack
rulings: [nrllle, go6s3n]
ability: becomes untapped, you may pay (?P<price>\S+)\. If you do, create \w+ \S+ \w+ (?P<kind>\w+)
text: not haste
start: upkeep
given: [use, {do: Exile target creature.}]
script:
  - {resolve: 1, mana: $price}
  - choose: yes
  - expect: {$kind: {is: token}}
  - {attack: $kind, legal: no}

title: A spell is kicked if its kicker cost was paid, and not otherwise
rulings: [whgqal]
ability: ^(Multi)?kicker
Alice: {hand: [$card], battlefield: [Kick Watcher]}
cards: [{name: Kick Watcher, type: Enchantment, text: "Whenever you cast a kicked spell, you get an experience counter."}]
given: [{cast: $card, legal: yes}, use]
script:
  - on_stack: {experience: 1}
control: {given: [cast], script: [{on_stack: {experience: 0}}]}
---
title: A kicker cost is paid once, however much mana there is
rulings: [wrfbvf]
ability: '^Kicker (\{\w+\})+$'
text: [not costs? .* less, not and/or]
given: [{use: $card, legal: yes}]
script:
  - {cast: $card, with: [kicker, kicker], mana: $mana$cost$cost}
  - change: {Alice: {mana: $(len(cost))}}
---
title: Kicker and other increases are added before a reduction, and the mana value stays
rulings: [f2anuq]
ability: ^(Multi)?kicker
text: [not costs? .* less, not and/or, 'not ^Kicker \{X']
Alice: {hand: [$card]}
Bob: {battlefield: [Tax, Rebate]}
given: [{use: $card, legal: yes}]
script:
  - {use: $card, mana: $(mana + cost + 'CC')}
  - expect: {Alice: {mana: ""}, $card: {zone: stack, mana_value: $mv}}
---
title: A copy of a kicked spell does all that the kicked spell would
rulings: [hdpg3m]
ability: ^(Multi)?kicker
text: [not if you cast it, not was spent]
given: [use, uncover]
script: [{do: Copy target spell.}, {do: Exile target spell.}, resolve]
same_as: {script: [resolve]}
unlike: {given: [cast], script: [resolve]}
---
title: What enters as a copy of a kicked permanent was not kicked
rulings: [m4tsen]
ability: ^(Multi)?kicker
type: Creature|Artifact|Enchantment
text: [not you cast (it|this), not discard three]
Alice: {hand: [2 $card]}
given: [use, resolve, {expect: {$card: {}}}]
script: [{do: Create a token that's a copy of target permanent.}, {on_stack: {", if it was kicked": 0}}, resolve]
same_as: {script: [cast, resolve]}
---
title: What is put onto the battlefield is not kicked, whatever mana there is
rulings: [jupc5y]
ability: ^(Multi)?kicker
type: Creature|Artifact|Enchantment
text: [not you cast (it|this)]
Alice: {hand: [$card], mana: WWUUBBRRGGCCCCCCCC}
script: [{do: Put a permanent card from your hand onto the battlefield.}, {choose: $card}, {on_stack: {", if it was kicked": 0}}, resolve]
same_as: {script: [{cast: $card}, resolve]}
---
title: A kicker cost that is no mana is paid once, and leaves the cost as changed and the mana value
rulings: [wrfbvf, f2anuq]
ability: ^Kicker—(?!\{)
Bob: {battlefield: [Tax, Rebate]}
given: [{use: $card, legal: yes}]
script:
  - {cast: $card, with: [kicker, kicker], mana: $(mana + 'CC')}
  - expect: {Alice: {mana: ""}, $card: {zone: stack, mana_value: $mv}}
same_as: {script: [use]}

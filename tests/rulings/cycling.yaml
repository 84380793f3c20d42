title: Cycling is an activated ability, and no spell
rulings: [hmik3k, 2y4wdt, bhej5w]
ability: ^\w*( \w+)?cycling\b
given: [use]
script:
  - {do: Counter target spell., by: Bob, legal: no}
  - {do: Counter target activated ability., by: Bob}
  - on_stack: 0
---
title: A trigger on cycling the card goes above the draw, which happens even if it is countered
rulings: [vy4rlg, rt7c56, yjxet2, hhakhl]
ability: ^Cycling
text: When you (cast or )?cycle
given: [use, {expect: {stack: 2}}]
script:
  - {do: Counter target triggered ability.}
  - change: {Alice: {hand: 0}}
  - resolve
  - change: {Alice: {hand: 1}}
---
title: A trigger on cycling the card resolves before the draw
rulings: [vy4rlg, yjxet2]
ability: ^Cycling
text: When you (cast or )?cycle
given: [use, {expect: {stack: 2}}]
script: [{resolve: 1}, {on_stack: 1}]
---
title: A card can be cycled though its trigger has no target
rulings: [xq22gx, hhakhl]
ability: ^Cycling
text: When you cycle .*target (creature|artifact|enchantment|permanent|card|land|attacking)
props: false
script: [use, resolve, {change: {Alice: {hand: 0, graveyard: 1, library: -1}}}]
---
title: A trigger on cycling or discarding another card goes once above the draw, and typecycling counts
rulings: [saxe36, cbmsjh, yjxet2]
ability: Whenever you cycle or discard (a|another) card
Alice: {battlefield: [$card], hand: [Ash Barrens]}
script:
  - activate: Ash Barrens
    ability: Basic
  - on_stack: 1
  - resolve: 1
  - on_stack: {landcycling: 1, cycle or discard: 0}
control: {script: [use, {on_stack: 1}]}
---
title: A trigger on discarding gives priority in the cleanup step
rulings: [56rpdd]
ability: Whenever you cycle or discard
Alice: {battlefield: [$card], hand: [8 Forest]}
script:
  - go_to: end
  - go_to: {turn: 2, step: upkeep}
  - expect: {cites: 514.3a}
control: {script: [use, {on_stack: 1}]}
---
title: Typecycling is cycling, for what triggers on it and what changes its cost
rulings: [iihil7]
ability: ^(\w+ )?\w+cycling
Alice: {hand: [2 $card], battlefield: [Drake Haven, Fluctuator]}
script:
  - use
  - on_stack: {cycle or discard: 1}
  - resolve
  - {use: $card, mana: "$(cost[min(2, cost.count('C')):])"}
---
rulings: [4klyif]
definition: a triggered ability is no permission, and there is no action by which to try
---
title: A trigger on cycling another card is no spell, and the draw happens even if it is countered
rulings: [yjxet2, 2y4wdt, hhakhl, bhej5w, saxe36]
ability: Whenever you cycle (a|another) card
Alice: {battlefield: [$card], hand: [Barren Moor]}
script:
  - activate: Barren Moor
    ability: Cycling
  - on_stack: {Whenever you cycle: 1, spells: 0}
  - {do: Counter target triggered ability.}
  - resolve
  - change: {Alice: {library: -1}}
control: {script: [use, {on_stack: 1}]}

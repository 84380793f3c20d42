title: A spree spell takes one or more different modes, each for its cost, and its mana value stays
rulings: [ba7uj2, r6imz7, otuu7m, wv4vtm]
text: ['^Spree\n\+ (?P<first>(\{\w\})+)']
given: [{cast: $card, modes: [1], legal: yes}]
script:
  - {cast: $card, modes: [], legal: no}
  - {cast: $card, modes: [1, 1], legal: no}
  - {cast: $card, modes: [1], mana: $mana, legal: no}
  - {cast: $card, modes: [1], mana: $mana$first}
  - expect: {$card: {zone: stack, mana_value: $mv}, Alice: {mana: ""}}
---
title: A spree spell cast without paying its mana cost still pays for its modes
rulings: [l5rudc]
text: ['^Spree\n\+ (?P<first>(\{\w\})+)']
Alice: {hand: [$card], battlefield: [Waiver]}
given: [{cast: $card, modes: [1], legal: yes}]
script:
  - {cast: $card, with: free, modes: [1], mana: "", legal: no}
  - {cast: $card, with: free, modes: [1], mana: $first}
---
title: A copy of a spree spell has the same modes
rulings: [iqbrxl]
text: [^Spree, not can't be copied]
given: [{cast: $card, modes: [2]}]
strict: false
script: [{do: Copy target spell.}, {choose: {modes: [1]}}, {do: Exile target spell.}, resolve]
same_as: {script: [resolve]}
---
title: Modes are followed in the order written, with no priority between them
rulings: [764sab, i2lauo]
text: ^Spree
given: [{cast: $card, modes: [1, 2], legal: yes}]
script: [{cast: $card, modes: [2, 1]}, {resolve: 1}, {expect: {$card: {zone: graveyard}}}, resolve]
same_as: {script: [{cast: $card, modes: [1, 2]}, resolve]}
---
title: A mode can be chosen only if it has a target, whatever the other modes lack
rulings: [euql3b]
text: '^Spree\n(?P<one>.*)\n(?P<two>.*)'
props: false
let: {open: "$([('target' not in mode.lower().split(' with ')[0] or 'up to' in mode or 'arget player' in mode or 'arget opponent' in mode) for mode in (one, two)])"}
script:
  - {cast: $card, modes: [1], legal: "$(open[0])"}
  - {cast: $card, modes: [2], legal: "$(open[1])"}
---
title: A spree spell whose targets are all gone does nothing, even in a mode that has none
rulings: [vacr3j]
text: ^Spree
given: [{cast: $card, modes: [1, 2]}, {remove_targets: all}]
script: [resolve, {change: nothing}]
---
rulings: [4lrvbg, nqoaid]
definition: they describe marks on the card's frame

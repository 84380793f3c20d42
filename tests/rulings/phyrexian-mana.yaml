title: A spell paid for with life keeps its colors and its mana value
rulings: [sthppb, ccuqio, rc2cbv]
cost: /P
given: [{cast: $card, legal: yes}]
script:
  - {cast: $card, mana: "$(mana[:-1])", pay: [life]}
  - change: {Alice: {life: -2, mana: 0}}
  - expect: {$card: {zone: stack, colors: $colors, mana_value: $mv}}
---
title: A Phyrexian symbol can't be paid with 1 life, nor with mana of another color
rulings: [qjgfaa, wca7st]
cost: /P
Alice: {hand: [$card], life: 1}
given: [{cast: $card, mana: $mana, legal: yes}]
script: [{cast: $card, mana: "$(mana[:-1] + 'C')", legal: no}]
---
title: An ability's Phyrexian symbol is paid with mana or 2 life, and not with 1
rulings: [rc2cbv, qjgfaa, wca7st]
ability: '^(\{\w\})*\{\w/P\}(, \{T\})?:'
Alice: {battlefield: [$card], life: 3}
given: [{use: $card, legal: yes}]
script:
  - {use: $card, mana: "$(cost[:-1])", pay: [life]}
  - change: {Alice: {life: -2}}
  - {do: Untap target permanent.}
  - {use: $card, mana: "$(cost[:-1] + 'C')", legal: no}

title: A card is spliced once onto a spell, stays in the hand, and does what it would if cast
rulings: [qnwie3, gc6w5q]
ability: ^Splice onto (Arcane|instant)
Alice: {hand: [$card, Host]}
cards: [{name: Host, type: Instant — Arcane, cost: "{0}", text: You gain 1 life.}]
text: ^Splice onto [\w ]+ \{
strict: false
script:
  - {cast: Host}
  - choose: yes
  - choose: yes
  - expect: {$card: {zone: hand}}
  - resolve
same_as: {script: [{cast: Host}, {choose: no}, resolve, cast, resolve]}
---
title: A card can't be spliced onto itself
rulings: [mw7fv4]
ability: ^Splice onto Arcane
type: Arcane
strict: false
script: [{cast: $card, with: splice, legal: no}, {cast: $card, mana: $mana$cost}, {choose: yes}, {change: {Alice: {mana: $(len(cost))}}}]
---
title: A spell whose only targets came by splicing does nothing if they are gone
rulings: [xcmas7]
ability: ^Splice onto Arcane
Alice: {hand: [$card, Host]}
cards: [{name: Host, type: Instant — Arcane, cost: "{0}", text: You gain 1 life.}]
text: target (creature|permanent|land|artifact|enchantment|nonland|nonbasic)(?! card)
given: [{cast: Host}, {choose: yes}, {do: Exile all permanents.}]
script: [resolve, {change: {Alice: {life: 0, library: 0}}}]

title: Descend counts permanent cards, as the ability triggers and again as it resolves
rulings: [45srto, vc46an]
ability: ^(Descend \d — )?When this creature enters, if there are (?P<n>four|eight) or more permanent cards
props: false
Alice: {hand: [2 $card], graveyard: [{card: Free Land, count: $(n - 1)}, Free Instant]}
script:
  - cast
  - resolve: 1
  - on_stack: 0
  - do: Mill a card.
  - cast
  - resolve: 1
  - on_stack: 1
  - do: Exile all land cards from your graveyard.
  - mark
  - resolve
  - change: nothing
---
title: A static descend ability needs its number of permanent cards
rulings: [vc46an]
ability: 'gets \+(?P<more>\d)/\+(?P<tougher>\d)'
text: ^Descend (?P<n>\d) — .*as long as there are
Alice: {graveyard: [{card: Free Land, count: $(n - 1)}, Free Instant]}
script:
  - expect: {$card: {pt: $power/$toughness}}
  - do: Mill a card.
  - expect: {$card: {pt: $(power + more)/$(toughness + tougher)}}
---
title: Neither a token nor an instant is a descent, and one in the end step is too late
rulings: [vw7gmr, gqojjy]
ability: At the beginning of your end step, if you descended
Alice: {battlefield: [{token: 1/1 green Elf creature}]}
script:
  - {do: Destroy target creature., targets: Elf}
  - cast: Free Instant
  - go_to: end
  - do: Mill a card.
  - on_stack: 0
---
title: Having descended triggers once, however often, wherever the cards now are, and for a card cast since
rulings: [gqojjy, d5ctu3, izy7mn, ql5xwc]
ability: At the beginning of your end step, if you descended
Alice: {hand: [$card], battlefield: [Free Creature]}
given: [{do: Mill two cards.}, {do: Exile all graveyards.}, cast, resolve]
script: [{go_to: end}, {on_stack: 1}]
---
title: The times descended are the permanent cards put into the graveyard from anywhere
rulings: [xsyihm, d5ctu3]
ability: number of times you descended
Alice: {battlefield: [Free Artifact], hand: [Free Land], library: [Free Land, Free Instant]}
script: [{do: Mill two cards. Discard your hand. Destroy all artifacts. Exile all graveyards.}, use, resolve, {expect: {Alice: {battlefield: {Fungus: 3}}}}]
---
title: A descend ability does nothing if the permanent cards have gone by the time it resolves
rulings: [45srto]
ability: ', if there are \w+ or more permanent cards in your graveyard,'
given: [use, uncover, {do: Exile all graveyards.}]
script: [{resolve: 1}, {change: nothing}, {expect: {cites: "603.4"}}]

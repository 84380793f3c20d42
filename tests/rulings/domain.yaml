title: Domain counts basic land types, and neither lands nor other land types
rulings: [msb3qf, rxr2zw, y6nto3]
ability: basic land types? among
cards:
  - {name: Acre, type: Land — $kinds}
  - {name: Other Acre, type: Land — $others}
Alice: {battlefield: [Acre, 2 Other Acre]}
let: {kinds: Forest Island, others: Forest Desert Gate}
script: [{use: $card}, resolve, {do: Exile all lands.}]
same_as: {let: {kinds: Forest, others: Island}}
unlike: {let: {kinds: Forest Island, others: Swamp Plains}}
---
title: A cost that domain reduces goes by basic land types, and neither by lands nor by other land types
rulings: [msb3qf, rxr2zw, y6nto3]
ability: This spell costs \{(?P<each>\d)\} less to cast for each basic land type
cards: [{name: Acre, type: Land — Forest Island Desert}]
Alice: {hand: [$card], battlefield: [{card: Acre, count: 3, tapped: true}]}
given: [{cast: $card, legal: yes}]
script: [{cast: $card, mana: $mana}, {expect: {Alice: {mana: $(2 * each * 'C')}}}]

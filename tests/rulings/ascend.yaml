title: The tenth permanent, a land or token too, gives the city's blessing at once and for good
rulings: [i4qgux, exzsy2, e2jpyo, rhrcnc, psnvlu]
ability: ^Ascend
type: not Instant|Sorcery
props: false
Alice: {battlefield: [{token: 8 Treasure}]}
script:
  - do: &blessed If you have the city's blessing, you get an experience counter.
  - change: {Alice: {experience: 0}}
  - play: Free Land
  - {do: Exile all permanents., by: Bob}
  - do: *blessed
  - change: {Alice: {experience: 1}}
---
title: A spell with ascend gives the blessing only as it resolves, and having had ten permanents is not enough
rulings: [huhkff, wybdt7, 4v3gda, vbmcfh]
ability: ^Ascend
Alice: {hand: [$card], battlefield: [10 Free Land]}
let: {answer: Exile all lands., blessings: 0}
given: [cast]
script:
  - {do: $answer, by: Bob}
  - resolve
  - do: If you have the city's blessing, you get an experience counter.
  - change: {Alice: {experience: $blessings}}
control: {let: {answer: Untap all lands., blessings: 1}}
---
title: A tenth permanent that dies at once still gives the blessing
rulings: [fnhh3l, csq4zw]
ability: ^Ascend
type: not Instant|Sorcery
props: false
Alice: {battlefield: [8 Free Land]}
script:
  - do: Create a 0/0 green Ox creature token.
  - do: If you have the city's blessing, you get an experience counter.
  - change: {Alice: {experience: 1, battlefield: 0}}

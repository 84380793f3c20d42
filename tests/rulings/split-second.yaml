title: Under split second, players get priority for mana abilities and for turning face up, and no more
rulings: [5ld3jz, lb5tiy]
ability: ^Split second
Bob: {battlefield: [Forest, Prodigal Sorcerer, {card: Fathom Seer, face_down: true}, 2 Island], hand: [Free Instant]}
given: [cast]
script:
  - {cast: Free Instant, by: Bob, refused: "702.61"}
  - {activate: Prodigal Sorcerer, by: Bob, refused: "702.61"}
  - {activate: Forest, by: Bob}
  - {special: Fathom Seer, by: Bob}
  - expect: {Fathom Seer: {is_not: face down}, $card: {zone: stack}}
---
title: Split second leaves alone what is already on the stack, and ends as its spell resolves
rulings: [ald7ky, 2qvmqa]
ability: ^Split second
if: quick
text: not target spell|can't cast
given: [{do: You get a poison counter., hold: true}, cast]
script:
  - resolve: 1
  - {cast: Free Instant, by: Bob}
  - resolve
  - change: {Alice: {poison: 1}}
---
title: Abilities trigger and resolve under split second, but can't have a spell cast
rulings: [d5sv2b, n3os5o]
ability: ^Split second
Bob: {battlefield: [Answerer], hand: [Free Instant]}
cards: [{name: Answerer, type: Enchantment, text: "Whenever an opponent casts a spell, target player gets a poison counter. You may cast a spell from your hand without paying its mana cost."}]
strict: false
given: [cast, {choose: Bob, by: Bob}]
script: [uncover, {choose: yes, by: Bob}, {choose: Free Instant, by: Bob}, {expect: {Free Instant: {zone: hand}, Bob: {counters: {poison: 1}}}}]

title: Toxic gives its number of counters besides the damage, however much that is, and lifelink still works
rulings: [kqmirb, lzwlmh, drrp45]
ability: ^Toxic
cards: [{name: Fury, type: Enchantment, text: "If a creature would deal damage to a player, it deals double that damage instead.\nCreatures have lifelink."}]
if: power > 0
text: not double strike|whenever|gets? \+
Alice: {battlefield: [Fury]}
given: [{attack: $card}]
script: [{go_to: end_combat}, {change: {Bob: {poison: $n, life: $(-2 * power)}, Alice: {life: $(2 * power)}}}]
---
title: Instances of toxic add up, and the tenth counter ends the game at once
rulings: [ugxw4o, ca6faw]
ability: ^Toxic
if: power > 0
Bob: {counters: {poison: $(9 - n)}}
given: [{do: Target creature gains toxic 1 until end of turn.}, {attack: $card}]
script: [{go_to: combat_damage}, {expect: {winner: Alice, cites: "704.5c"}}]
---
title: What changes how many counters a player gets applies to toxic
rulings: [f4ky4h]
ability: ^Toxic
if: power > 0
text: not double strike
Alice: {battlefield: ["Vorinclex, Monstrous Raider"]}
given: [{attack: $card}, resolve]
script: [{go_to: combat_damage}, {change: {Bob: {poison: $(2 * n)}}}]
---
title: Toxic does nothing for damage to a planeswalker or a creature, or outside combat
rulings: [5xkal2]
ability: ^Toxic
type: Creature
Bob: {battlefield: [Free Walker, Free Wall]}
script:
  - {do: Target creature deals 1 damage to each opponent and each creature you don't control.}
  - attack: {$card: Free Walker}
  - go_to: end_combat
  - change: {Bob: {poison: 0, life: -1}}

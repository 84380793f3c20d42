title: Renown triggers on combat damage that is redirected to its own controller
rulings: [vwat4l]
ability: ^Renown
given:
  - attack: $card
  - {cast: Captain's Maneuver, by: Bob, x: 9, targets: [Bob, Alice]}
  - resolve
script: [{go_to: main2}, {expect: {$card: {is: renowned}, Bob: {life: 20}}}]
---
title: A creature that has left does not become renowned
rulings: [3rmmf4]
ability: ^Renown
cards: [{name: Fame Watcher, type: Enchantment, text: "Whenever a creature you control becomes renowned, you get an experience counter."}]
Alice: {battlefield: [Fame Watcher]}
given: [use, {do: Exile target creature.}]
script: [resolve, {change: nothing}]
control: {given: [use], script: [resolve, {change: {Alice: {experience: 1}}}]}
---
title: Renown does not trigger for a planeswalker, or outside combat
rulings: [ldqo3n]
ability: ^Renown
Bob: {battlefield: [Free Walker]}
script:
  - do: Target creature deals 1 damage to each opponent.
  - attack: {$card: Free Walker}
  - go_to: main2
  - expect: {$card: {is_not: renowned}}

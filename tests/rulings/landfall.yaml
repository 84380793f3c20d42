title: Landfall triggers for a land that is played or put onto the battlefield, but not an opponent's
rulings: [cmkcuh]
ability: ^(Landfall — )?Whenever a land you control enters, (?!if)
Alice: {hand: [2 Free Land]}
Bob: {hand: [Wastes]}
script:
  - {do: Put a land card from your hand onto the battlefield., by: Bob}
  - on_stack: 0
  - play: Free Land
  - on_stack: 1
  - do: Put a land card from your hand onto the battlefield.
  - on_stack: 2
---
title: Landfall does not trigger as a permanent becomes a land
rulings: [pzpzya]
ability: Whenever a land you control enters
Alice: {battlefield: [Free Creature]}
script:
  - {do: Target creature becomes a land in addition to its other types., targets: Free Creature}
  - expect: {stack: 0, Free Creature: {is: land}}
---
title: Landfall abilities go on the stack in the order that their controller chooses
rulings: [ot5uo7]
ability: ^(Landfall — )?Whenever a land you control enters, (?!if)
cards: [{name: Land Watcher, type: Enchantment, text: "Whenever a land you control enters, you gain 1 life."}]
Alice: {battlefield: [Land Watcher]}
let: {lower: $card, upper: Land Watcher}
script: [{play: Free Land}, {choose: {order: [$lower, $upper]}}, {expect: {stack: [$upper, $lower]}}]
control: {let: {lower: Land Watcher, upper: $card}}

title: Rally triggers for itself and for each Ally that enters with it
rulings: [iwxdbx]
ability: or another Ally you control enters
Alice: {graveyard: [2 Free Changeling, $card]}
script: [{do: Return all creature cards from your graveyard to the battlefield.}, {on_stack: 3}]
---
title: Rally abilities go on the stack in the order that their controller chooses
rulings: [dvrxva]
ability: or another Ally you control enters
cards: [{name: Ally Watcher, type: Enchantment, text: "Whenever an Ally you control enters, you gain 1 life."}]
Alice: {battlefield: [Ally Watcher]}
let: {lower: $card, upper: Ally Watcher}
script: [{cast: Free Changeling}, {resolve: 1}, {choose: {order: [$lower, $upper]}}, {expect: {stack: [$upper, $lower]}}]
control: {let: {lower: Ally Watcher, upper: $card}}

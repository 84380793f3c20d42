title: Putting the card onto the battlefield may be declined as it resolves
rulings: [jxeg7q]
ability: you may put .* from your hand onto the battlefield
cards: [{name: Anything, type: Basic Artifact Land Creature — Shapeshifter, cost: "{U}{B}{R}{G}", pt: 1/1, text: Changeling}]
Alice: {hand: [Anything]}
given: [use, uncover]
script: [{resolve: 1}, {choose: no}, {expect: {Anything: {zone: hand}}}]
control: {script: [{resolve: 1}, {expect: {Anything: {}}}]}
---
title: The upkeep's counter may be declined, and then it is not there
rulings: [b5s4gn]
ability: At the beginning of your upkeep, you may put an? \w+ counter
start: upkeep
Alice: {battlefield: [Free Creature]}
given: [{on_stack: 1}]
script: [resolve, {choose: no}, {change: nothing}]
---
title: The creature to return is chosen as the ability resolves, and is no target
rulings: [vrpylq]
ability: When this creature enters, return an? \w+ or \w+ creature
cards: [{name: Prism, type: Creature — Golem, cost: "{W}{U}{B}{R}{G}", pt: 1/1, text: Shroud}]
Alice: {hand: [Prism]}
given: [use, {do: Put a creature card from your hand onto the battlefield.}, {choose: Prism}]
script: [resolve, {choose: Prism}, {expect: {Prism: {zone: hand}}}]
---
title: The owner orders cards that go to a graveyard together
rulings: [ye7hrn]
Alice: {library: [Free Land, Free Creature]}
let: {lower: Free Land, upper: Free Creature}
script:
  - do: Mill two cards.
  - choose: {order: [$lower, $upper]}
  - do: Exile the top card of your graveyard.
  - expect: {$upper: {zone: exile}}
control: {let: {lower: Free Creature, upper: Free Land}}
---
title: Modes are fixed as it is cast, and all are followed before anyone has priority
rulings: [43jyos, jrmc3r]
ability: You may choose the same mode more than once
strict: false
Alice: {battlefield: [Free Creature]}
given: [{cast: $card, modes: [1, 1, 1]}]
script: [{resolve: 1}, {choose: {modes: [2, 2]}}, {expect: {$card: {zone: graveyard}}}]
same_as: {script: [{resolve: 1}]}

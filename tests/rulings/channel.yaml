title: A card is discarded as the cost of its channel ability
rulings: [ozzuzb]
ability: ^Channel
script: [use, {expect: {$card: {zone: graveyard}}}, {on_stack: 1}]
---
title: A channel ability that has no target can't be activated
rulings: [hw42ql]
ability: ^Channel.*(?<!up to one )(?<!up to two )(?<!any )\btarget (?!player|opponent)
text: not up to|any number|X target
props: false
script: [{use: $card, refused: 601.2c}]

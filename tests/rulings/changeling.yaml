title: A card with changeling is every creature type in every zone
rulings: [xa54ax, nx4fvl]
ability: ^Changeling
Alice: {hand: [$card], graveyard: [$card]}
script: [{expect: {$card: {zone: hand, is: [Elf, Coward]}}}, {expect: {$card: {zone: graveyard, is: [Sliver, Goat]}}}]
---
title: A changeling that loses its abilities keeps every type
rulings: [3cqu7m]
ability: ^Changeling
type: Creature
script: [{do: Target creature loses all abilities.}, {expect: {$card: {is: Elf, lacks: changeling}}}]
---
title: A changeling that becomes a Frog is only that, and keeps the ability
rulings: [edw4wd]
ability: ^Changeling
type: Creature
script: [{do: Target creature becomes a Frog.}, {expect: {$card: {is: Frog, is_not: Elf, has: changeling}}}]

title: What returns with a finality counter is exiled for dying, with two counters or with no abilities
rulings: [aupjst, i2q6sy, sxd7ni]
ability: with a finality counter
cards: [{name: Old Bones, type: Artifact Creature — Skeleton Pirate Vampire Bird Dinosaur, cost: "{1}", pt: 1/1}]
Alice: {graveyard: [{card: Old Bones, as: Aim}]}
given: [use, resolve, {expect: {Old Bones: {counters: {finality: 1}}}}]
script:
  - {do: Put a finality counter on target creature. It becomes an enchantment and loses all abilities., targets: Old Bones}
  - {do: Destroy target permanent., targets: Old Bones}
  - expect: {Old Bones: {zone: exile}}
---
title: A finality counter does not stop a return to the hand
rulings: [7v6v6r]
type: Creature|Artifact|Enchantment
Alice: {battlefield: [{card: $card, counters: {finality: 1}}]}
script: [{do: Return target permanent to its owner's hand.}, {expect: {$card: {zone: hand}}}]

title: One shield counter prevents the damage, with or without abilities, and is no regeneration
rulings: [wvjktm, uluujr, x2efe6, dlv33q]
type: Creature
Alice: {battlefield: [{card: $card, counters: {shield: 3}}]}
script:
  - do: Target creature loses all abilities until end of turn.
  - do: This spell deals 20 damage to target creature.
  - expect: {$card: {damage: 0, tapped: false, counters: {shield: 2}}}
  - do: Destroy target creature. It can't be regenerated.
  - expect: {$card: {tapped: false, counters: {shield: 1}}}
---
title: Unpreventable damage is dealt and takes a shield counter, and the rest don't stop it killing
rulings: [sqkumf, ns7rtw]
type: Creature
Alice: {battlefield: [{card: $card, counters: {shield: 3, +1/+1: 1}}]}
script:
  - do: Damage can't be prevented this turn.
  - do: This spell deals 1 damage to target creature.
  - expect: {$card: {damage: 1, counters: {shield: 2}}}
  - do: This spell deals 20 damage to target creature.
  - expect: {$card: {zone: graveyard}}
---
title: A shield counter does not stop a sacrifice
rulings: [vz66y5]
type: Creature|Artifact|Enchantment
Alice: {battlefield: [{card: $card, counters: {shield: 1}}]}
script: [{do: Sacrifice a permanent.}, {choose: $card}, {expect: {$card: {zone: graveyard}}}]
---
title: Unpreventable damage from deathtouch kills through the shield counters that are left
rulings: [sqkumf]
type: Creature
cards: [{name: Adder, type: Creature — Snake, pt: 1/9, text: Deathtouch}]
Alice: {battlefield: [{card: $card, counters: {shield: 3, +1/+1: 1}}]}
Bob: {battlefield: [Adder]}
script:
  - do: Damage can't be prevented this turn.
  - {do: Target creature deals 1 damage to each creature you control., targets: Adder}
  - expect: {$card: {zone: graveyard}}

title: Enrage triggers once for damage from several blockers
rulings: [gnzg2j]
ability: is dealt damage
Bob: {battlefield: [2 Free Creature]}
given: [{attack: $card}, {block: {Free Creature: $card}}, {block: {Free Creature: $card}}]
script: [{go_to: combat_damage}, {on_stack: 1}]
---
title: Enrage triggers for lethal damage, with the creature gone
rulings: [igrwdm]
ability: is dealt damage
script: [{do: This spell deals 30 damage to target creature.}, {on_stack: 1}, {expect: {$card: {zone: graveyard}}}]

title: A second instance of lifelink gains no more life
rulings: [5ypcjx]
ability: [gains?( \w+ and)? lifelink|have lifelink|has lifelink|^Lifelink, not "]
Alice: {battlefield: [{card: Free Wall, as: Aim, counters: {lifelink: 1}}]}
given: [use, resolve]
script: [{do: Target creature deals 2 damage to each opponent., targets: Free Wall}, {change: {Alice: {life: 2}}}]
text: target creature|creatures you control (gain|have)
---
title: A creature with lifelink that gains it again gains no more life
rulings: [5ypcjx]
ability: this (creature|Vehicle) gains lifelink|^Lifelink
type: Creature
Alice: {battlefield: [{card: $card, counters: {lifelink: 1}}], counters: {energy: 3}}
given: [{do: Target creature gains lifelink until end of turn.}]
script: [{do: Target creature deals 2 damage to each opponent.}, {change: {Alice: {life: 2}}}]

title: Enduring is chosen as it resolves, and puts counters on what is no longer a creature
rulings: [5r6aji, prgrxd]
ability: (it|this creature|Anafenza) endures (?P<n>\d)
text: not you may pay
given: [use, uncover, {do: Target creature becomes an enchantment.}]
script: [{resolve: 1}, {choose: {option: counters}}, {expect: {$card: {counters: {+1/+1: $n}}, Alice: {battlefield: {Spirit: 0}}}}]
---
title: Enduring makes a Spirit if the creature has left
rulings: [si5xnm]
ability: (it|this creature|Anafenza) endures (?P<n>\d)
text: not you may pay
strict: false
given: [use, uncover, {do: Exile target creature.}]
script: [{resolve: 1}, {choose: {option: counters}}, {expect: {Spirit: {pt: $n/$n}}}]

title: Training does not trigger for power that is raised after the attack
rulings: [tokht7]
ability: ^Training
Alice: {battlefield: [Free Wall]}
script: [{attack: [$card, Free Wall]}, {do: Target creature gets +9/+0 until end of turn., targets: Free Wall}, {on_stack: 0}]
---
title: Training gives its counter although the stronger attacker has left
rulings: [d4lnhf]
ability: ^Training
Alice: {battlefield: [Free Giant]}
script: [{attack: [$card, Free Giant]}, {do: Exile all Giants.}, resolve, {expect: {$card: {counters: {+1/+1: 1}}}}]

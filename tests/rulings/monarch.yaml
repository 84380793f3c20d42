title: There is no monarch until one is made, and then only one
rulings: [twouwa, opdygk]
ability: you become the monarch
given: [{expect: {anyone: {monarch: false}}}, {do: You become the monarch., by: Bob}, use]
script: [resolve, {expect: {Alice: {monarch: true}, Bob: {monarch: false}}}]
---
title: The monarch's draw is theirs although the crown has moved
rulings: [66bkdp, 5d7asq, kp6awv]
ability: you become the monarch
given: [use, resolve, {do: Exile all permanents.}, {go_to: end}]
script: [{do: You become the monarch., by: Bob}, resolve, {change: {Alice: {hand: 1}, Bob: {hand: 0}}}]
---
title: Combat damage takes the crown, by a trigger
rulings: [kp6awv]
ability: you become the monarch
given: [use, resolve, {do: Exile all permanents.}, {do: Create a 1/1 green Elf creature token., by: Bob}]
script:
  - go_to: {turn: 2, step: main1}
  - attack: Elf
  - go_to: combat_damage
  - expect: {stack: 1, Alice: {monarch: true}}
  - resolve
  - expect: {Bob: {monarch: true}}
---
title: A monarch who is killed in combat leaves the crown to the active player, with no trigger
rulings: [orzyok, kipo5n]
ability: you become the monarch
Carol: {}
given: [use, resolve, {do: Exile all permanents.}, {do: Create a 40/40 green Elf creature token., by: Carol}]
script:
  - go_to: {turn: 3, step: main1}
  - attack: {Elf: Alice}
  - go_to: combat_damage
  - expect: {stack: 0, Carol: {monarch: true}}
---
title: A monarch who leaves in their own turn leaves the crown to the next player
rulings: [kipo5n]
ability: you become the monarch
Carol: {}
given: [use, resolve]
script: [{concede: Alice}, {expect: {Bob: {monarch: true}}}]

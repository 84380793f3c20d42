title: A d20 has twenty faces, is rolled as the ability resolves, and its table is followed at once
rulings: [ob6kb2, iyt3pj, biomt7, lbntzy]
ability: [roll a d20, 'not "']
given: [use, uncover]
script:
  - resolve: 1
  - {choose: {roll: 21}, refused: true}
  - choose: {roll: 15}
  - on_stack: {d20: 0}
---
title: An ignored roll counts for nothing, and triggers nothing
rulings: [rczjhc]
ability: [roll a d20, 'not "']
cards: [{name: Die Watcher, type: Enchantment, text: "Whenever you roll a die, you get an experience counter."}]
Alice: {battlefield: [Die Watcher, Pixie Guide]}
given: [use, uncover]
script: [resolve, {choose: {roll: 1}}, {choose: {roll: 19}}, {change: {Alice: {experience: 1}}}]
same_as: {script: [resolve, {choose: {roll: 19}}, {choose: {roll: 19}}]}
---
title: A result is what the die shows plus what is added to it
rulings: [js7tz2]
ability: roll a d20 and add the number of cards in your hand
Alice: {hand: [5 Free Land], library: [Free Sorcery]}
given: [{use: $card, x: 1}]
script: [resolve, {choose: {roll: 10}}, {choose: [Free Sorcery]}, {expect: {Free Sorcery: {zone: library}}}]
---
title: Rolling again uses the same die and the same table
rulings: [3hlzkx]
script:
  - do: "Roll a d20.\n1—19 | You gain 1 life.\n20 | You gain 5 life. You may roll again."
  - choose: {roll: 20}
  - choose: yes
  - choose: {roll: 19}
  - change: {Alice: {life: 6}}
---
rulings: [a6vudk, e6vekc]
table manners: Which dice are fair, and what tournaments ask of them.
---
rulings: [sjpaqy]
out of scope: Planechase.

title: Survival needs the creature tapped as the second main phase begins, and no later one counts
rulings: [v5hvc7, ipdge2]
ability: your second main phase, if .* is tapped
script:
  - go_to: main2
  - do: Tap target creature.
  - on_stack: 0
  - do: After this main phase, there is an additional combat phase followed by an additional main phase.
  - go_to: begin_combat
  - go_to: main2
  - expect: {turn: 1}
  - on_stack: 0
---
title: Survival does nothing for a creature that has untapped
rulings: [ws6qdd]
ability: your second main phase, if .* is tapped
Alice: {battlefield: [{card: $card, tapped: true}]}
given: [{go_to: main2}, {on_stack: 1}, {do: Untap target creature.}]
script: [resolve, {change: nothing}]
---
title: Survival goes by whether the creature was tapped as it left
rulings: [zlbw32]
ability: [your second main phase, not on (it|this creature)]
Alice: {battlefield: [{card: $card, tapped: true}]}
given: [{go_to: main2}, {on_stack: 1}]
script: [{do: Exile target creature.}, resolve]
same_as: {script: [resolve, {do: Exile target creature.}]}
unlike: {script: [{do: Untap target creature. Exile it.}, resolve]}

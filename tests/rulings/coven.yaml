title: Coven needs three different powers, as it triggers and as it resolves
rulings: [dfv6st, u3vzq3, f7wobm]
ability: At the beginning of combat on your turn, if you control three or more creatures with different powers
props: false
Alice: {battlefield: [2 Free Giant]}
script:
  - go_to: begin_combat
  - on_stack: 0
  - do: Create a 14/1 green Elf creature token.
  - go_to: {turn: 3, step: begin_combat}
  - on_stack: 1
  - do: Exile all Elves.
  - mark
  - resolve
  - change: nothing
  - expect: {cites: "603.4"}
---
title: An activated coven ability needs three different powers
rulings: [dfv6st, u3vzq3]
ability: Activate only if you control three or more creatures with different powers
props: false
Alice: {battlefield: [2 Free Giant]}
script: [{use: $card, legal: no}, {do: Create a 14/1 green Elf creature token.}, use]
---
title: The three different powers as it resolves may be of other creatures than as it triggered
rulings: [f7wobm]
ability: ', if you control three or more creatures with different powers,'
Alice: {battlefield: [Free Giant, {token: 14/1 green Ox creature}, {token: 13/1 green Ox creature}]}
given: [use, uncover]
script:
  - do: Exile all Oxen. Create a 12/1 green Elf creature token. Create an 11/1 green Elf creature token.
  - resolve
  - do: Exile all tokens.
same_as: {script: [resolve, {do: Exile all tokens.}]}
unlike: {script: [{do: Counter target triggered ability.}, {do: Exile all tokens.}]}

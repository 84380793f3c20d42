title: Each {E} is a counter on the player, which is no mana, lasts, and can be proliferated
rulings: [2ygpm3, eqjjar, 46tj3d, 23ugrn, defe7g, aqlhbn, 4f3iuk]
ability: ['you get (?P<symbols>(\{E\})+)(\.|, then)', 'not "|\bif (?!you do)|pay.*you get']
let: {gained: $(len(symbols) // 3)}
given: [use, uncover]
script:
  - resolve: 1
  - change: {Alice: {energy: $gained}}
  - do: Exile all permanents.
  - go_to: {turn: 3}
  - {cast: Variable Drain, x: 1, mana: "", legal: no}
  - do: Proliferate.
  - choose: Alice
  - change: {Alice: {energy: $(gained + 1)}}
---
title: Paying {E} takes that many counters, and can't be done with fewer
rulings: [aqlhbn, 4f3iuk]
ability: '^[^:"]*Pay (?P<symbols>(\{E\})+)[^:]*:'
let: {price: $(len(symbols) // 3)}
Alice: {counters: {energy: $(price - 1)}}
script:
  - {use: $card, legal: no}
  - do: You get {E}.
  - use
  - expect: {Alice: {counters: {energy: 0}}}
control: {Alice: {counters: {energy: 20}}, script: [use]}
---
title: With its targets gone, it gives no energy and lets none be paid
rulings: [qk7ork, 5gltzg]
ability: 'target.*\{E\}|(get|may pay) (\{E\})+.*target'
strict: false
Alice: {counters: {energy: 9}}
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {choose: yes}, {change: nothing}]
---
title: Energy that may be paid is paid once, as the ability resolves, and "if you do" follows at once
rulings: [t7lrh3, zf6j4l]
ability: ['you may pay (?P<symbols>(\{E\})+)\. If you do', 'not you get \{E']
strict: false
Alice: {counters: {energy: 20}}
given: [use, uncover]
script:
  - expect: {Alice: {counters: {energy: 20}}}
  - resolve: 1
  - choose: yes
  - choose: yes
  - change: {Alice: {energy: $(-len(symbols) // 3)}}
  - on_stack: {if you do: 0}
---
title: After energy is paid, "when you do" goes on the stack
rulings: [zf6j4l]
ability: 'you may pay (\{E\})+\. When you do'
Alice: {counters: {energy: 20}}
given: [use, uncover]
script: [{resolve: 1}, {choose: yes}, {expect: {stack: [$card]}}]
---
rulings: [gr2fx3, cmtj4n, zdlsez]
table manners: How to keep count of a player's counters.

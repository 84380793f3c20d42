title: A Case is solved at its controller's end step, and stays so, but a copy of it is not
rulings: [4gbleh, quwy2v, naz2d7, 4645ia]
ability: ^To solve
Bob: {battlefield: [Free Land]}
given: [use, resolve]
script:
  - expect: {$card: {is: solved}}
  - do: Each land becomes a copy of target enchantment.
  - expect: {Free Land: {is: Case, is_not: solved}}
  - go_to: end
  - on_stack: 0
  - go_to: {turn: 3}
  - expect: {Alice's $card: {is: solved}}
---
title: The condition to solve is checked at the end step and again on resolving
rulings: [naz2d7, zw57nc]
ability: ^To solve — You (control (\w+) or more (?P<what>lands|artifacts|Detectives))
cards: [{name: Evidence, type: Artifact Land Creature — Detective, pt: 1/1}]
props: false
Alice: {graveyard: [9 Evidence]}
script:
  - go_to: end
  - on_stack: 0
  - do: Return all land cards from your graveyard to the battlefield.
  - go_to: {turn: 3, step: end}
  - on_stack: 1
  - do: Exile all lands.
  - resolve
  - expect: {$card: {is_not: solved}}
---
title: A solved ability that is activated needs the Case to be solved
rulings: [ygvwco]
ability: '^Solved — [^"]*:'
script: [{activate: $card, legal: no}]
control: {Alice: {battlefield: [{card: $card, marked: {solved: true}}]}, script: [{activate: $card}]}
---
title: A solved ability that triggers does so only once the Case is solved
rulings: [e6jbmg]
ability: ^Solved — (At the beginning of (your upkeep|combat)|Whenever you (attack|cast an instant))
let: {solved: false, triggers: 0}
Alice: {battlefield: [{card: $card, marked: {solved: $solved}}, Free Creature]}
start: upkeep
script: [{cast: Free Instant}, {attack: Free Creature}, resolve, {do: Exile target enchantment.}]
same_as: {script: [{do: Exile target enchantment.}, {cast: Free Instant}, {attack: Free Creature}, resolve]}
unlike: {let: {solved: true}}
---
title: A solved ability that is static applies only once the Case is solved
rulings: [hnargv]
ability: ^Solved — Creatures you control get \+(?P<more>\d)/
let: {solved: false, bonus: 0}
Alice: {battlefield: [{card: $card, marked: {solved: $solved}}, Free Creature]}
script: [{expect: {Free Creature: {pt: $(2 + bonus)/2}}}]
control: {let: {solved: true, bonus: $more}}
---
title: A solved Case keeps its first ability
rulings: [ed2ljs]
ability: ^Instant and sorcery spells you cast cost \{1\} less
Alice: {battlefield: [{card: $card, marked: {solved: true}}]}
script: [{cast: Variable Drain, x: 1, mana: ""}]
---
title: A solved Case that becomes a copy of another is still solved
rulings: [4645ia]
ability: ^To solve
cards: [{name: Cold Case, type: Enchantment — Case, text: "To solve — You have 99 or more life.\nSolved — Creatures you control get +0/+1."}]
Alice: {battlefield: [{card: $card, marked: {solved: true}}, Free Wall]}
Bob: {battlefield: [Cold Case]}
script:
  - {do: Target enchantment becomes a copy of another target enchantment., targets: [$card, Cold Case]}
  - expect: {Free Wall: {pt: 0/31}}

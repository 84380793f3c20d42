title: Cascade exiles face up, and its spell goes above the first, which need not survive
rulings: [hi4xo2, efyy4e, m4tjzf]
ability: ^Cascade
text: not cascade, cascade
Alice: {hand: [$card], library: [Forest, Free Sorcery]}
given: [cast]
script:
  - on_stack: {spells: 1, cascade: 1}
  - {do: Counter target spell., targets: [$card], by: Bob}
  - resolve
  - expect: {Alice: {graveyard: {Free Sorcery: 1}}}
---
title: The spell that cascade casts resolves first
rulings: [efyy4e]
ability: ^Cascade
Alice: {hand: [$card], library: [Free Sorcery]}
given: [cast]
script: [uncover, {expect: {Free Sorcery: {zone: graveyard}, $card: {zone: stack}}}]
---
title: Cascade must exile cards even if nothing is then cast
rulings: [2dt72t]
ability: ^Cascade
Alice: {hand: [$card], library: [Forest, Free Sorcery, Island]}
text: not cascade, cascade
given: [cast]
script:
  - uncover
  - choose: no
  - {do: Draw a card.}
  - expect: {Alice: {hand: {Island: 1}, library: {Forest: 1, Free Sorcery: 1}}}
---
title: Cascade goes by the mana cost, whatever was paid, and by both halves of a split card
rulings: [rgruux, gefn2d]
ability: ^Cascade
if: mv > 2
text: not cascade, cascade
Alice: {hand: [$card], library: [Equal, $split, Lesser]}
let: {split: "$('Fire // Ice' if mv <= 4 else 'Rags // Riches')"}
Bob: {battlefield: [Tax]}
cards: [{name: Equal, type: Artifact, cost: "{$mv}"}, {name: Lesser, type: Artifact, cost: "{$(mv - 1)}"}]
given: [cast]
script: [{uncover: true, mana: CCC}, {expect: {Alice: {battlefield: {Lesser: 1, Equal: 0}}}}]
---
title: What cascade casts must itself have a lesser mana value
rulings: [px3kob]
ability: ^Cascade
if: 2 < mv <= 7
text: not cascade, cascade
Alice: {hand: [$card], library: ["Valki, God of Lies"]}
strict: false
given: [cast]
script: [uncover, {choose: yes}, {choose: {option: Tibalt}}, {expect: {Alice: {battlefield: {"Valki, God of Lies": 1}}}}]
---
title: What cascade or discover casts has X as 0
rulings: [mnypqr, zrw76i]
ability: ^Cascade|discovers? \d
text: not cascade, cascade
Alice: {library: [Variable Drain]}
let: {x: 0}
strict: false
given: [use]
script: [{resolve: all, mana: CCCCC}, {choose: $x}, {expect: {Variable Drain: {zone: graveyard}}}]
same_as: {let: {x: 3}}
---
title: What cascade or discover casts can be kicked, and its other additional costs are paid
rulings: [tp7her, h22x2r]
ability: ^Cascade|discovers? \d
Alice: {library: [Dear]}
cards: [{name: Dear, type: Sorcery, cost: "{1}",
         text: "As an additional cost to cast this spell, pay 7 life.\nKicker {1}\nIf this spell was kicked, you get a poison counter."}]
given: [use]
script: [{resolve: all, mana: C}, {choose: yes}, {choose: yes}, {change: {Alice: {life: -7, poison: 1}}}]
control: {Alice: {library: [Free Artifact]}, script: [resolve, {change: {Alice: {life: 0}}}, {expect: {Free Artifact: {}}}]}
---
title: What cascade or discover casts can't be cast for an alternative cost
rulings: [tp7her, h22x2r]
ability: ^Cascade|discovers? \d
Alice: {library: [Evoker]}
cards: [{name: Evoker, type: Enchantment Creature — Elemental, cost: "{1}", pt: 0/20, text: "Evoke {0}"}]
strict: false
given: [use]
script: [resolve, {choose: yes}, {choose: yes}, {choose: {option: evoke}}, {expect: {Evoker: {}}}]
control: {script: [resolve, {expect: {Evoker: {}}}]}

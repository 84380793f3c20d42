title: A card with devoid is colorless in every zone
rulings: [au6nff, 26owcb, 2onnt4]
ability: ^Devoid
props: false
Alice: {hand: [$card], graveyard: [$card], exile: [$card], library: [$card]}
script:
  - expect: {$card: {zone: hand, colors: ""}}
  - expect: {$card: {zone: graveyard, colors: ""}}
  - expect: {$card: {zone: exile, colors: ""}}
  - expect: {$card: {zone: library, colors: ""}}
---
title: A permanent that loses devoid stays colorless, and can be given a color
rulings: [uhg7wr, bfaxvp, sg5rju, 532bsj]
ability: ^Devoid
type: Creature|Enchantment
script:
  - do: Target permanent loses all abilities until end of turn.
  - expect: {$card: {colors: "", lacks: devoid}}
  - do: Target permanent becomes white until end of turn.
  - expect: {$card: {colors: W}}
---
title: A spell with devoid that is given a color is no longer colorless
rulings: [sg5rju, 532bsj]
ability: ^Devoid
given: [cast]
script:
  - expect: {$card: {zone: stack, colors: ""}}
  - do: Target spell becomes white.
  - expect: {$card: {zone: stack, colors: W}}
---
title: A Scion is a 1/1 Eldrazi, and sacrificing it is a mana ability
rulings: [sg7rla, m23p73, tdhnnw]
ability: create.* Eldrazi Scion
text: not get \+
given: [use, resolve, {expect: {Scion: {is: token}}}]
script:
  - expect: {Scion: {pt: 1/1, is: [Eldrazi, Scion]}}
  - {activate: Scion, mana: ""}
  - expect: {Alice: {mana: C}}
  - on_stack: {Add: 0}
---
title: With its targets gone, it makes no Scion
rulings: [3rp7my]
ability: target.*Eldrazi Scion
given: [use, {remove_targets: all}]
script: [{resolve: 1}, {change: nothing}]
---
rulings: [s3z442]
definition: What the frame of a card with devoid looks like.

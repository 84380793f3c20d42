title: A blocker must meet every evasion ability, and a second shadow adds nothing
rulings: [sz6sw7, gczq4f]
ability: ^Shadow
cards:
  - {name: Shade, type: Creature — Shade, pt: 0/9, text: Shadow}
  - {name: Bird, type: Creature — Bird, pt: 0/9, text: Flying}
  - {name: Winged Shade, type: Creature — Shade, pt: 0/9, text: "Flying, shadow"}
Bob: {battlefield: [Shade, Bird, Winged Shade]}
given: [{do: Target creature gains flying and shadow until end of turn.}, {attack: $card}]
script:
  - {block: {Shade: $card}, legal: no}
  - {block: {Bird: $card}, legal: no}
  - block: {Winged Shade: $card}
---
title: A blocked creature stays blocked when either loses shadow
rulings: [cyycqd]
ability: ^Shadow
cards: [{name: Shade, type: Creature — Shade, pt: 0/9, text: Shadow}]
text: not gets \+
Bob: {battlefield: [Shade]}
given: [{attack: $card}, {block: {Shade: $card}}]
script:
  - do: Target creature loses shadow until end of turn.
  - go_to: combat_damage
  - expect: {Bob: {life: 20}, Shade: {damage: $power}}

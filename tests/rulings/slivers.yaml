title: What two Slivers give adds up
rulings: [2qntey, jrojz2]
ability: ^(All )?Sliver( creature)?s( you control)? get \+(?P<more>\d)/\+(?P<tougher>\d)\.$
cards: [{name: Plain Sliver, type: Creature — Sliver, pt: 1/1}]
Alice: {battlefield: [2 $card, Plain Sliver]}
script: [{expect: {Plain Sliver: {pt: $(1 + 2 * more)/$(1 + 2 * tougher)}}}]
---
title: A triggered ability that two Slivers give triggers twice
rulings: [2qntey, jrojz2]
ability: Sliver.* have "Whenever this (creature|permanent) (?P<event>attacks|deals (combat )?damage( to a player)?),
cards: [{name: Plain Sliver, type: Creature — Sliver, pt: 1/1}]
Alice: {battlefield: [2 $card, Plain Sliver]}
script:
  - attack: Plain Sliver
  - go_to: "$('attackers' if event == 'attacks' else 'combat_damage')"
  - expect: {stack: 2}
---
title: A keyword that two Slivers give stays while either does
rulings: [2qntey, jrojz2]
ability: ^(All )?Sliver( creature)?s( you control)? have (?P<given>[a-z ]+)\.$
cards: [{name: Plain Sliver, type: Creature — Sliver, pt: 1/1}]
Alice: {battlefield: [2 $card, Plain Sliver]}
text: not shroud| and|chosen
script: [{do: Exile target creature.}, {expect: {Plain Sliver: {has: $given}}}]
---
title: A Sliver that becomes a Frog loses its own keyword, and still gives it to others
rulings: [c5kx2y, d3ndt7, peb45m]
ability: ^(All )?Sliver( creature)?s( you control)? have (?P<given>[a-z ]+)\.$
text: not shroud| and
cards: [{name: Plain Sliver, type: Creature — Sliver, pt: 1/1}]
Alice: {battlefield: [Plain Sliver]}
given: [{expect: {$card: {has: $given}}}]
script:
  - do: Target creature becomes a Frog until end of turn.
  - expect: {$card: {lacks: $given}, Plain Sliver: {has: $given}}
---
title: A Sliver that becomes a Frog loses its own bonus, and still gives it to others
rulings: [c5kx2y, d3ndt7, peb45m]
ability: ^(All )?Sliver( creature)?s( you control)? get \+(?P<more>\d)/\+(?P<tougher>\d)\.$
cards: [{name: Plain Sliver, type: Creature — Sliver, pt: 1/1}]
Alice: {battlefield: [Plain Sliver]}
script:
  - do: Target creature becomes a Frog until end of turn.
  - expect: {$card: {pt: $power/$toughness}, Plain Sliver: {pt: $(1 + more)/$(1 + tougher)}}
---
title: A Sliver that becomes a Frog can't activate what it still gives to others
rulings: [c5kx2y, d3ndt7, peb45m]
ability: 'Sliver.* have "[^"]*:'
cards: [{name: Plain Sliver, type: Creature — Sliver, pt: 1/1}]
Alice: {battlefield: [Plain Sliver]}
given: [{activate: $card, legal: yes}]
script:
  - do: Target creature becomes a Frog until end of turn.
  - {activate: $card, legal: no}
  - {activate: Plain Sliver}

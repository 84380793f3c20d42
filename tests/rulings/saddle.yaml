title: Saddling taps others with enough power, as a sorcery, may be done again, and lasts the turn
rulings: [ufzs3e, lbbboi, cpsmq6]
ability: ^Saddle
props: false
Alice: {battlefield: [{token: $(n - 1)/1 green Elf creature}], hand: [2 Free Giant]}
script:
  - {use: $card, legal: no}
  - cast: Free Giant
  - resolve
  - cast: Free Giant
  - {use: $card, legal: no}
  - resolve
  - use
  - choose: [Free Giant]
  - resolve
  - {use: $card, legal: yes}
  - do: Target permanent loses all abilities.
  - expect: {$card: {is: saddled}}
  - go_to: {turn: 2}
  - expect: {$card: {is_not: saddled}}
---
title: A Mount attacks unsaddled, and "while saddled" triggers only if it was saddled by then
rulings: [ijbqfn, edfqxn]
ability: attacks while saddled,(?! if)
Alice: {battlefield: [Free Giant]}
script:
  - attack: $card
  - on_stack: 0
  - do: Target creature becomes saddled until end of turn.
  - on_stack: 0
control: {script: [{activate: $card, ability: Saddle}, resolve, {attack: $card}, {on_stack: 1}]}
---
title: A copy of a saddled Mount is not saddled
rulings: [sveqdl]
ability: ^Saddle
if: toughness > 0
Alice: {battlefield: [Free Giant]}
Bob: {battlefield: [Free Artifact]}
given: [use, resolve, {expect: {$card: {is: saddled}}}]
script:
  - {do: Target artifact becomes a copy of target creature., targets: [Free Artifact, $card]}
  - expect: {Free Artifact: {is: Mount, is_not: saddled}}

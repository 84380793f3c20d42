title: Crewing may tap new creatures and more than it needs, at once, and they are nothing more to it
rulings: [3xekg7, g6xo3l, o2umns, ppc6ak]
ability: ^Crew
props: false
Alice: {battlefield: [{card: Free Giant, new: true, count: 2}]}
script:
  - use
  - choose: [Free Giant, Free Giant]
  - expect: {Alice: {tapped: {Free Giant: 2}}}
  - {do: All creatures get -15/-0 until end of turn., by: Bob}
  - resolve
  - expect: {$card: {is: creature}}
  - do: Exile target creature.
  - expect: {Alice: {battlefield: {Free Giant: 2}}}
---
title: A crewed Vehicle has its printed size and no creature type, does not enter, and may be crewed again
rulings: [vflipu, i2hnzy, uzm733, ih6pjs]
ability: ^Crew
props: false
text: not get \+
Alice: {battlefield: [2 Free Giant, Entry Watcher]}
script:
  - expect: {$card: {is_not: creature}}
  - use
  - choose: [Free Giant]
  - resolve: 1
  - expect: {stack: 0, $card: {pt: $power/$toughness, is: [artifact, Vehicle]}}
  - do: Target creature has base power and toughness 7/9 until end of turn.
  - use
  - resolve
  - expect: {$card: {pt: 7/9}}
  - do: Choose a creature type. Exile all creatures of the chosen type.
  - {choose: Vehicle, refused: true}
---
title: A Vehicle attacks if crewed by the beginning of combat, and blocks if crewed after attackers
rulings: [r7xro5]
ability: ^Crew
Alice: {battlefield: [2 Free Giant]}
Bob: {battlefield: [Free Creature]}
script:
  - go_to: begin_combat
  - {attack: $card, legal: no}
  - use
  - resolve
  - {attack: $card, legal: yes}
  - go_to: {turn: 2, step: main1}
  - attack: Free Creature
  - {block: {$card: Free Creature}, legal: no}
  - use
  - resolve
  - block: {$card: Free Creature}
---
title: A new Vehicle that is crewed can't attack, but can crew
rulings: [deb2eg]
ability: ^Crew
text: not haste
props: false
if: power > 0
cards: [{name: Cart, type: Artifact — Vehicle, pt: 1/1, text: Crew 1}]
Alice: {battlefield: [{card: $card, new: true}, Free Giant, Cart]}
given: [use, resolve]
script: [{attack: $card, legal: no}, {activate: Cart}, {expect: {$card: {tapped: true}}}]
---
title: A copy of a crewed Vehicle is no creature, and an effect's size overrides the printed one
rulings: [uv7vhm, dx33r3]
ability: ^Crew
Alice: {battlefield: [Free Giant]}
Bob: {battlefield: [Free Land]}
given: [use, resolve]
script:
  - {do: Target land becomes a copy of target creature., targets: [Free Land, $card]}
  - expect: {Free Land: {is: Vehicle, is_not: creature}}
  - {do: Target artifact becomes a 7/9 artifact creature., targets: Free Land}
  - expect: {Free Land: {pt: 7/9}}

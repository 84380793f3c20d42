title: A countered spell makes no offspring and no squad
rulings: [4btsxl, o76jyl]
ability: ^(Offspring|Squad)
given: [use, uncover]
script: [{do: Counter target spell.}, resolve, {change: nothing}]
---
title: Offspring is paid once, and makes a 1/1 copy that was not cast, even if the creature has left
rulings: [lnbjtu, botx7f, tbeaz2, u4babq]
ability: ^Offspring
text: not creatures you control get|enters with|gets \+
Bob: {battlefield: [Cast Watcher]}
given: [{cast: $card, with: [offspring, offspring]}, uncover, {resolve: 1}]
script:
  - {do: Put a +1/+1 counter on target creature. Tap it. It becomes black until end of turn.}
  - {do: Exile target creature.}
  - resolve
  - expect: {Alice: {battlefield: {$card: 1}}, $card: {is: token, pt: 1/1, tapped: false, colors: $colors, mana_value: $mv}}
  - change: {Bob: {poison: 0}}
---
title: An offspring has the creature's own abilities, which trigger as it enters
rulings: [m4hctd, 6hrrc7]
ability: When this creature enters(?!, if)
text: ^Offspring
given: [{cast: $card, with: offspring}, {resolve: 1}, {on_stack: 1}]
script: [{do: Counter target triggered ability., legal: yes}, resolve]
same_as: {Alice: {hand: [$card]}, given: [cast, {resolve: 1}], script: [{do: "Create a token that's a copy of target creature, except it's 1/1."}, resolve]}
---
title: A creature that enters with no abilities makes no offspring
rulings: [5dgrqj]
ability: ^Offspring
Bob: {battlefield: [Humility]}
given: [use]
script: [resolve, {expect: {Alice: {battlefield: {$card: 1}}}}]
---
title: An offspring is a 1/1 copy of whatever the creature has come to copy
rulings: [2uzs67]
ability: ^Offspring
Bob: {battlefield: [Serra Angel]}
given: [use, uncover, {resolve: 1}]
script:
  - {do: Target creature you control becomes a copy of another target creature., targets: [$card, Serra Angel]}
  - resolve
  - expect: {Alice: {battlefield: {Serra Angel: 2}}, Serra Angel: {is: token, has: vigilance}}

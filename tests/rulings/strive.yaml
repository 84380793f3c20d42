title: A strive spell may have no target, never has one twice, and pays for each after the first
rulings: [bvbhqt, 6b44jm]
ability: ^Strive|costs \S+ more to cast for each target
text: target creatures(?! you don't| an opp)
props: false
Alice: {hand: [$card], battlefield: [Grizzly Bears, Hill Giant]}
given: [{cast: $card, targets: [Hill Giant], mana: $mana, legal: yes}]
script:
  - {cast: $card, targets: [], mana: $mana, legal: yes}
  - {cast: $card, targets: [Hill Giant, Hill Giant], legal: no}
  - {cast: $card, targets: [Hill Giant, Grizzly Bears], mana: $mana$cost}
  - expect: {$card: {zone: stack, mana_value: $mv}, Alice: {mana: ""}}
---
title: A strive spell cast without paying its mana cost still pays for more targets
rulings: [u2zyhu]
ability: ^Strive|costs \S+ more to cast for each target
props: false
Alice: {hand: [$card], battlefield: [Grizzly Bears, Hill Giant, Waiver]}
given: [{cast: $card, targets: [Hill Giant, Grizzly Bears], legal: yes}]
script:
  - {cast: $card, with: free, targets: [Hill Giant, Grizzly Bears], mana: "", legal: no}
  - {cast: $card, with: free, targets: [Hill Giant, Grizzly Bears], mana: $cost}
---
title: A strive spell affects the targets that are still legal, and no other
rulings: [argiad]
props: false
Alice: {hand: [$card], battlefield: [Grizzly Bears, Hill Giant]}
let: {targets: [Hill Giant, Grizzly Bears]}
given: [{cast: $card, targets: $targets}]
script: [{do: Target creature gains shroud until end of turn., targets: [Hill Giant]}, resolve]
same_as: {let: {targets: [Grizzly Bears]}}
---
title: A copy of a strive spell keeps its number of targets
rulings: [pe55fn]
props: false
Alice: {hand: [$card], battlefield: [Grizzly Bears, Hill Giant, Serra Angel]}
given: [{cast: $card, targets: [Hill Giant, Grizzly Bears]}]
script:
  - {do: Copy target spell. You may choose new targets for the copy.}
  - choose: Serra Angel
  - choose: Grizzly Bears
  - {do: Exile target spell.}
  - resolve
same_as: {given: [{cast: $card, targets: [Serra Angel, Grizzly Bears]}], script: [resolve]}

title: A card that shares a type need not be revealed, and stays on top
rulings: [24ii2y, 4fxl7i]
ability: ^Kinship
Alice: {library: [{card: Changeling Outcast, as: top}]}
script:
  - use
  - resolve
  - choose: yes
  - choose: no
  - change: nothing
  - expect: {top: {zone: library, seen_by: [Alice]}}
---
title: A top card that everyone sees already need not be revealed for kinship
rulings: [77euwq]
ability: ^Kinship
Alice: {battlefield: [$card, Future Sight], library: [Changeling Outcast]}
script:
  - use
  - resolve
  - choose: yes
  - choose: no
  - change: nothing
---
title: Two kinship abilities trigger apart, and look at the same card
rulings: [ofmcuy]
ability: ^Kinship
start: upkeep
Alice:
  battlefield: [$card, $card]
  library: [{card: Plains, as: top}, {card: Island, as: next}]
script:
  - expect: {stack: 2}
  - resolve
  - expect: {top: {zone: library, seen_by: [Alice]}, next: {zone: library, seen_by: []}}
---
rulings: [ur2pfh, xfxhpn]
definition: They say what the ability word is, and how its cards are worded.

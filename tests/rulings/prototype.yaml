title: Off the stack and the battlefield, a prototype card is colorless and has its full mana value
rulings: [pqkwom]
Alice: {graveyard: [$card]}
script: [{expect: {$card: {zone: graveyard, colors: "", mana_value: $mv, pt: $power/$toughness}}}]
---
title: A prototyped spell and its permanent have the small characteristics, until they leave
rulings: [pha357, ufzgj7]
ability: ^Prototype \S+ — (?P<size>\d+/\d+)
text: not enters with|gets \+
script:
  - {use: $card, mana: $cost}
  - expect: {$card: {zone: stack, colors: "$(cost.lstrip('C'))", mana_value: $(len(cost)), pt: $size}}
  - uncover
  - resolve: 1
  - expect: {$card: {colors: "$(cost.lstrip('C'))", mana_value: $(len(cost)), pt: $size, is: [artifact, creature], has: prototype}}
  - {do: Return target permanent to its owner's hand.}
  - expect: {$card: {zone: hand, colors: "", mana_value: $mv, pt: $power/$toughness}}
---
title: Copies of a prototyped spell and of its permanent are small too
rulings: [zypk7d]
ability: ^Prototype \S+ — (?P<size>\d+/\d+)
text: not enters with|gets \+
given: [use, {do: Copy target spell.}, {do: Exile target spell.}, resolve]
script:
  - {cast: Free Clone}
  - resolve: 1
  - choose: $card
  - expect: {$card: {is: token, mana_value: $(len(cost))}, Free Clone: {pt: $size, colors: "$(cost.lstrip('C'))"}}
---
title: A spell can be prototyped from another zone, and without paying its mana cost
rulings: [gs6zzo, n6kmsh]
ability: ^Prototype
Alice: {library: [$card], battlefield: [Waiver, Future Sight]}
script: [{cast: $card, with: [prototype, free], mana: ""}, {expect: {$card: {zone: stack, mana_value: $(len(cost))}}}]
---
title: Only the prototype's characteristics decide whether it may be cast
rulings: [tbewgl]
ability: ^Prototype
Alice: {graveyard: [$card], battlefield: [Open Grave]}
cards: [{name: Open Grave, type: Enchantment, text: You may cast monocolored spells from your graveyard.}]
script: [{use: $card, legal: yes}, {cast: $card, mana: $mana, legal: no}]

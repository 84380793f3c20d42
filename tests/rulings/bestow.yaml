title: A spell with bestow is a creature or an Aura, and never both
rulings: [gy5j6n]
ability: ^Bestow
Alice: {hand: [2 $card], battlefield: [Free Creature]}
given: [{use: $card, targets: [Free Creature]}]
script:
  - expect: {$card: {zone: stack, is: [enchantment, Aura], is_not: creature}}
  - {do: Counter target spell.}
  - cast
  - expect: {$card: {zone: stack, is: [enchantment, creature], is_not: Aura}}
---
title: A bestowed spell whose target is gone enters as a creature
rulings: [3vrem6]
ability: ^Bestow
Alice: {hand: [$card], battlefield: [Free Creature, Glorious Anthem]}
given: [{use: $card, targets: [Free Creature]}, {remove_targets: all}]
script: [resolve, {expect: {$card: {is: creature, is_not: Aura}}}]
---
title: A bestowed Aura stays untapped, becomes a creature when its host goes, and can attack
rulings: [xx7fys, c7qv4m]
ability: ^Bestow
text: not can't attack|defender|becomes the target
Alice: {hand: [$card], battlefield: [Free Creature, Glorious Anthem]}
given: [{use: $card, targets: [Free Creature]}, resolve, {go_to: {turn: 3, step: main1}}]
script:
  - {do: Tap target creature., targets: [Free Creature]}
  - {do: Exile target creature., targets: [Free Creature]}
  - expect: {$card: {is: creature, is_not: Aura, tapped: false}}
  - attack: [$card]
---
title: A card with bestow that is put onto the battlefield is a creature
rulings: [egr5jw]
ability: ^Bestow
Alice: {graveyard: [$card], battlefield: [Free Creature, Glorious Anthem]}
script:
  - {do: Return target card from your graveyard to the battlefield., mana: WWUUBBRRGGCCCC}
  - expect: {$card: {is: creature, is_not: Aura, attached_to: none}}

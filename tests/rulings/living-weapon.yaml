title: The Germ enters as a 0/0 and is equipped in time, and dies when the Equipment moves
rulings: [nguhyk, ipk4da]
ability: ^Living weapon
cards: [{name: Meek Watcher, type: Enchantment, text: "Whenever a creature you control with toughness 0 or less enters, you get an experience counter."}]
Alice: {battlefield: [Meek Watcher, Free Wall, Swamp], graveyard: [Free Creature]}
given: [use]
script:
  - resolve
  - expect: {$card: {attached_to: Germ}, Alice: {counters: {experience: 1}}}
  - {activate: $card, ability: Equip, targets: Free Wall}
  - resolve
  - expect: {Alice: {battlefield: {Germ: 0}}}
---
title: Of two Germs one is equipped, and the Equipment outlives it
rulings: [62fbg4, bzvef7]
ability: ^Living weapon
Alice: {battlefield: [Token Doubler, Swamp], graveyard: [Free Creature]}
given: [use]
script:
  - resolve
  - expect: {Alice: {battlefield: {Germ: 1}}, $card: {attached_to: Germ}}
  - do: Exile all creatures.
  - expect: {$card: {attached_to: none}}

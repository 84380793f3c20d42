title: The Rebel enters as a 2/2 and is then equipped, and the Equipment can move on
rulings: [3qmxol, m3njsp]
ability: ^For Mirrodin
cards: [{name: Plain Watcher, type: Enchantment, text: "Whenever a 2/2 creature you control enters, you get an experience counter."}]
Alice: {battlefield: [Plain Watcher, Free Wall]}
given: [use]
script:
  - resolve
  - expect: {$card: {attached_to: Rebel}, Alice: {counters: {experience: 1}}}
  - {activate: $card, ability: Equip, targets: Free Wall, legal: yes}
  - do: Exile all Rebels.
  - expect: {$card: {attached_to: none}}
---
title: Of two Rebels one is equipped
rulings: [pforrj]
ability: ^For Mirrodin
Alice: {battlefield: [Token Doubler]}
given: [use]
script: [resolve, {expect: {Alice: {battlefield: {Rebel: 2}}, $card: {attached_to: Rebel}}}]

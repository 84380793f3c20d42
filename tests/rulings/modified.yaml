title: Any counter or any Equipment modifies a creature, and an opponent's Aura does not
rulings: [ulmfcw, 3vy7d3, cbq37m]
Alice: {battlefield: [$card, Free Wall]}
Bob: {battlefield: [{card: Free Aura, attached_to: Free Wall}, Free Equipment]}
type: not Instant|Sorcery
script:
  - {do: Tap target modified creature., targets: Free Wall, legal: no}
  - {do: Put a charge counter on target creature., targets: Free Wall, by: Bob}
  - {do: Remove a charge counter from target modified creature., targets: Free Wall}
  - {do: Attach target Equipment to target creature., targets: [Free Equipment, Free Wall]}
  - {do: Tap target modified creature., targets: Free Wall}
---
title: The card counts a creature with an opponent's Equipment as modified, and not one with their Aura
rulings: [ulmfcw, 3vy7d3, cbq37m]
ability: modified creature
Alice: {battlefield: [{card: Free Wall, as: Armed, counters: $counters}, {card: Free Giant}]}
Bob: {battlefield: [{card: Free Equipment, attached_to: $armed}, {card: Free Aura, attached_to: $enchanted}, Free Creature]}
let: {armed: Armed, enchanted: Free Giant, counters: {}}
script: [use, resolve, {do: Exile all Walls and all Giants. Exile all Auras.}]
same_as: {let: {armed: Free Creature, enchanted: Free Creature, counters: {charge: 1}}}
unlike: {let: {armed: Free Creature, enchanted: Free Creature}}

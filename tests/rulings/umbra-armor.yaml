title: Umbra armor must save the creature from destruction, clears its damage and is no regeneration
rulings: [4f3eda, neofwf, vjijd3, ydcuxc]
ability: ^Umbra armor
Alice: {battlefield: [{card: Free Wall, damage: 1}, {card: $card, attached_to: Free Wall}]}
given: [{do: Each creature gains vigilance until end of turn.}, {attack: Free Wall}, resolve]
script:
  - {do: Destroy target creature. It can't be regenerated., targets: Free Wall}
  - expect: {Free Wall: {damage: 0, tapped: false, is: attacking}, $card: {zone: graveyard}}
---
title: One umbra armor, of the controller's choice, saves from lethal damage and deathtouch at once
rulings: [aw2h2b, l5w4a5, 4f3eda]
ability: ^Umbra armor
cards: [{name: Adder, type: Creature — Snake, pt: 1/1, text: Deathtouch}]
Alice: {battlefield: [Free Wall, {card: $card, attached_to: Free Wall, as: Older}]}
Bob: {battlefield: [Adder, {card: $card, attached_to: Free Wall, as: Newer}]}
script:
  - {do: Target creature deals 50 damage to each Wall., targets: Adder}
  - choose: {order: [Newer]}
  - expect: {Free Wall: {damage: 0}, Newer: {zone: graveyard}, Older: {attached_to: Free Wall}}
---
title: Umbra armor has nothing to do for an indestructible creature, and can't help at no toughness
rulings: [3zzgbx, v3gumn]
ability: ^Umbra armor
Alice: {battlefield: [{card: Free Wall, counters: {indestructible: 1}}, {card: $card, attached_to: Free Wall}]}
script:
  - do: This spell deals 50 damage to each creature. Destroy all creatures.
  - expect: {$card: {attached_to: Free Wall}, Free Wall: {damage: 50}}
  - do: Remove all counters from all creatures. All creatures get -0/-50 until end of turn.
  - expect: {Free Wall: {zone: graveyard}}
---
title: Umbra armor saves a creature that is destroyed along with the Aura
rulings: [6l72k3]
ability: ^Umbra armor
Alice: {battlefield: [{card: $card, attached_to: Free Wall}, Free Wall]}
script: [{do: Destroy all permanents.}, {expect: {Free Wall: {}, $card: {zone: graveyard}}}]
---
title: The spell that would destroy the creature destroys the Aura, but one that deals damage does not
rulings: [vpiwvy]
ability: ^Umbra armor
Alice: {battlefield: [Free Wall, {card: $card, attached_to: Free Wall}, {card: $card, attached_to: Free Wall}, Karmic Justice]}
script:
  - {do: This spell deals 50 damage to each Wall., by: Bob}
  - expect: {stack: 0}
  - {do: Destroy all Walls., by: Bob}
  - expect: {stack: [Karmic Justice]}
---
title: Umbra armor does not stop a sacrifice
rulings: [v3gumn]
ability: ^Umbra armor
Alice: {battlefield: [Free Wall, {card: $card, attached_to: Free Wall}]}
script: [{do: Sacrifice a Wall.}, {expect: {Free Wall: {zone: graveyard}}}]

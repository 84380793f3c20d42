title: A copy is a spell too, and each stays one until it leaves the stack
cards:
  - {name: Deny, cost: "{0}", type: Instant, text: "Counter target spell."}
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Twin, cost: "{0}", type: Instant, text: "Copy target spell. You may choose new targets for the copy."}
players:
  Alice: {hand: [Mend, Twin]}
  Bob: {hand: [2 Deny]}
script:
  - cast: Mend
  - expect: {Alice: {hand: 1}}
  - {cast: Twin, targets: [Mend]}
  - resolve: 1
  - expect: {stack: 2}
  - {cast: Deny, by: Bob, targets: [Mend]}
  - resolve: 1
  - {cast: Deny, by: Bob, targets: [Mend]}
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: A copy of a card that is cast is a spell, owned by the player who made it
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Recite, cost: "{0}", type: Sorcery, text: "Exile target card from a graveyard. Copy it. You may cast the copy without paying its mana cost."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever you cast a creature spell, you gain 1 life."}
  - {name: Recall, cost: "{0}", type: Sorcery, text: "Each player gains control of all permanents they own."}
players:
  Alice: {battlefield: [Clerk], hand: [Recite, Recall]}
  Bob: {graveyard: [Cub]}
script:
  - {cast: Recite, targets: [Cub]}
  - resolve: all
  - cast: Recall
  - resolve: all
  - expect: {Alice: {life: 21}, Cub: {controller: Alice, is: token}}
---
title: A copy of another's spell belongs to the player who put it on the stack
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Twin, cost: "{0}", type: Instant, text: "Copy target spell. You may choose new targets for the copy."}
  - {name: Recall, cost: "{0}", type: Sorcery, text: "Each player gains control of all permanents they own."}
players:
  Alice: {hand: [Cub, Recall]}
  Bob: {hand: [Twin]}
script:
  - cast: Cub
  - {cast: Twin, by: Bob, targets: [Cub]}
  - resolve: all
  - cast: Recall
  - resolve: all
  - expect: {Alice: {battlefield: 1}, Bob: {battlefield: 1}}
---
title: Continuous effects apply to a spell
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Leech, cost: "{0}", type: Enchantment, text: "Instant spells you control have lifelink."}
players:
  Alice: {battlefield: [Leech], hand: [Zap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 22}}

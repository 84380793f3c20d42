title: A spell cast with flashback is exiled in place of going to the hand
players:
  Alice: {battlefield: [2 Wastes, Island], graveyard: [Think Twice]}
  Bob: {battlefield: [Wastes, Island], hand: [Remand]}
script:
  - {cast: Think Twice, with: flashback}
  - {cast: Remand, targets: [Think Twice], by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 1, hand: 0}}
---
title: A card in a graveyard gains flashback (702.34a)
players:
  Alice: {hand: [Snapcaster Mage], graveyard: [Shock], mana: UUR}
  Bob: {}
script:
  - cast: Snapcaster Mage
  - resolve: all
  - {cast: Shock, with: flashback, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {exile: {Shock: 1}}}
---
title: Flashback exiles the card even when it is countered
cards:
  - {name: Deny, cost: "{0}", type: Instant, text: Counter target spell or ability.}
  - {name: Echo, cost: "{5}", type: Sorcery, text: "You gain 1 life.\nFlashback {G}"}
players:
  Alice: {battlefield: [Forest], graveyard: [Echo], hand: [Deny]}
  Bob: {}
script:
  - cast: Echo
  - expect: {Echo: {zone: stack, mana_value: 5}}
  - {cast: Deny, targets: [Echo]}
  - resolve: all
  - expect: {Echo: {zone: exile}, Alice: {life: 20}}

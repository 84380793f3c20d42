title: A token is a permanent like any other, and is no card
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Mourner, cost: "{0}", type: Enchantment, text: "Whenever a creature card is put into a graveyard from anywhere, draw a card.\nWhenever a creature dies, you gain 1 life."}
  - {name: Wipe, cost: "{0}", type: Sorcery, text: "Destroy all creatures."}
players:
  Alice: {battlefield: [Mourner, Cub, {token: 1/1 white Soldier creature}], hand: [Wipe]}
  Bob: {}
script:
  - cast: Wipe
  - resolve: all
  - expect: {Alice: {hand: 1, life: 22}}
---
title: A stolen permanent goes to its owner's hand
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Bounce, cost: "{0}", type: Instant, text: "Return target permanent to its owner's hand."}
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
players:
  Alice: {hand: [Steal, Bounce]}
  Bob: {battlefield: [Cub]}
script:
  - {cast: Steal, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {controller: Alice}}
  - {cast: Bounce, targets: [Cub]}
  - resolve: all
  - expect: {Bob: {hand: {Cub: 1}}, Alice: {hand: 0}}
---
title: A player owns the cards in their own sideboard, and no others
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
players:
  Alice: {hand: [Living Wish], mana: GG, sideboard: [Cub]}
  Bob: {sideboard: [Ox]}
script:
  - cast: Living Wish
  - {choose: Ox, refused: true}
  - choose: Cub
  - resolve: all
  - expect: {Alice: {hand: {Cub: 1}}, Bob: {sideboard: 1}}
---
title: A card in a graveyard has no controller, so its owner stands in
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Ghost, cost: "{0}", type: Creature — Spirit, pt: 1/1, text: "{0}: Return this card from your graveyard to your hand."}
players:
  Alice: {battlefield: [{card: Ghost, owner: Bob}], hand: [Slay]}
  Bob: {}
script:
  - {cast: Slay, targets: [Ghost]}
  - resolve: all
  - {activate: Ghost, refused: true}
  - {activate: Ghost, by: Bob}
  - resolve: all
  - expect: {Bob: {hand: 1}}

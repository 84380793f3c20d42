title: A token is owned by the player who creates it, whoever's spell it was
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
  - {name: Gift, cost: "{0}", type: Sorcery, text: "Target opponent creates a 1/1 white Soldier creature token."}
  - {name: Recall, cost: "{0}", type: Sorcery, text: "Each player gains control of all permanents they own."}
players:
  Alice: {hand: [Gift, Steal, Recall]}
  Bob: {}
script:
  - {cast: Gift, targets: [Bob]}
  - resolve: all
  - expect: {Soldier: {controller: Bob}}
  - {cast: Steal, targets: [Soldier]}
  - resolve: all
  - cast: Recall
  - resolve: all
  - expect: {Soldier: {controller: Bob}}
---
title: No token is created that could not enter, or that would copy an instant
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Ban, cost: "{0}", type: Enchantment, text: "Lands can't enter the battlefield."}
  - {name: Echo, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target card in a graveyard."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever you create a token, you gain 1 life."}
players:
  Alice: {battlefield: [Ban, Clerk], hand: [3 Echo], graveyard: [Mend, Forest, Cub]}
  Bob: {}
script:
  - {cast: Echo, targets: [Mend]}
  - resolve: all
  - {cast: Echo, targets: [Forest]}
  - resolve: all
  - expect: {Alice: {battlefield: 2, life: 20}}
  - {cast: Echo, targets: [Cub]}
  - resolve: all
  - expect: {Alice: {battlefield: 3, life: 21}}
---
title: A token that dies triggers abilities, and then is gone
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Bounce, cost: "{0}", type: Instant, text: "Return target permanent to its owner's hand."}
  - {name: Mourner, cost: "{0}", type: Enchantment, text: "Whenever a creature dies, you gain 1 life."}
players:
  Alice: {battlefield: [Mourner, {token: 1/1 white Soldier creature}, {token: 1/1 blue Bird creature}], hand: [Slay, Bounce]}
  Bob: {}
script:
  - {cast: Slay, targets: [Soldier]}
  - {cast: Bounce, targets: [Bird]}
  - resolve: all
  - expect: {Alice: {life: 21, graveyard: 2, hand: 0}}
---
title: A token that has left the battlefield does not come back or move on
cards:
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
  - {name: Mourner, cost: "{0}", type: Enchantment, text: "Whenever a creature enters, you gain 1 life."}
players:
  Alice: {battlefield: [Mourner, {token: 1/1 white Soldier creature}], hand: [Blink]}
  Bob: {}
script:
  - {cast: Blink, targets: [Soldier]}
  - resolve: all
  - expect: {Alice: {battlefield: 1, exile: 0, life: 20}}
---
title: A legendary token has the name that it is given
cards:
  - {name: Summon, cost: "{0}", type: Sorcery, text: "Create Boo, a legendary 1/1 red Hamster creature token."}
  - {name: Roll Call, cost: "{0}", type: Enchantment, text: "Creatures named Boo get +0/+3."}
players:
  Alice: {battlefield: [Roll Call], hand: [2 Summon]}
  Bob: {}
script:
  - cast: Summon
  - resolve: all
  - cast: Summon
  - resolve: all
  - expect: {Hamster: {pt: 1/4, is: legendary}, Alice: {battlefield: 2}}
---
title: A copy of a permanent spell becomes a token without being created
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Twin, cost: "{0}", type: Instant, text: "Copy target spell. You may choose new targets for the copy."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever you create a token, you gain 1 life."}
players:
  Alice: {battlefield: [Parallel Lives, Clerk], hand: [Cub, Twin]}
  Bob: {}
script:
  - cast: Cub
  - {cast: Twin, targets: [Cub]}
  - resolve: all
  - expect: {Alice: {battlefield: {Cub: 2}, life: 20}, Cub: {is: token}}
---
title: No tokens are added to a copy of an instant, since that is never created
players:
  Alice:
    mana: BBBCCC
    battlefield: [Mimic Vat, "Chatterfang, Squirrel General", {card: Shock, face_down: true, as: Shade}]
    hand: [Murder]
  Bob: {}
script:
  - {cast: Murder, targets: [Shade]}
  - resolve: all
  - activate: Mimic Vat
  - resolve: all
  - expect: {Alice: {battlefield: 2, exile: {Shock: 1}}, cites: ["111.5"]}

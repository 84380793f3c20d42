title: Share the Spoils gives each player one card in their own turn, and replaces it
players:
  Alice: {battlefield: [{card: Share the Spoils, entering: true}], library: [Ornithopter, Memnite]}
  Bob: {library: [Forest, Island, Swamp]}
script:
  - resolve: all
  - play: Forest
  - resolve: all
  - expect: {Alice: {exile: {Memnite: 1}}}
  - {cast: Ornithopter, refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Memnite, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Memnite: 1}, exile: {Swamp: 1}}}
---
title: Ian Malcolm's cards are for players who don't own them
players:
  Alice: {battlefield: ["Ian Malcolm, Chaotician", 3 Island], hand: [Divination], library: [2 Island, Ornithopter]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - {cast: Ornithopter, refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Ornithopter, by: Bob}
---
title: Expedited Inheritance's cards last until the end of that player's next turn
players:
  Alice: {battlefield: [Expedited Inheritance, 4 Mountain], hand: [Shock, Act of Treason]}
  Bob: {battlefield: [Serra Angel], library: [Ornithopter, Memnite]}
script:
  - {cast: Shock, targets: [Serra Angel]}
  - resolve: all
  - {cast: Act of Treason, targets: [Serra Angel]}
  - resolve: all
  - {cast: Ornithopter, refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Ornithopter, by: Bob}
  - go_to: {turn: 4, step: main1}
  - {cast: Memnite, by: Bob, refused: true}
---
title: Each opponent may play only the card that they exiled to Lightstall Inquisitor
players:
  Alice: {battlefield: [{card: Lightstall Inquisitor, entering: true}]}
  Bob: {battlefield: [Wastes], hand: [Ornithopter]}
  Cara: {hand: [Forest]}
script:
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {play: Forest, by: Bob, refused: true}
  - {cast: Ornithopter, by: Bob}
  - expect: {Bob: {tapped: 1}}
  - go_to: {turn: 3, step: main1}
  - {play: Forest, by: Cara}
  - expect: {Forest: {tapped: true}}
---
title: Each card that Suspend Aggression exiles lasts through its own owner's next turn
players:
  Alice: {battlefield: [2 Mountain, Plains], hand: [Suspend Aggression], library: [Memnite]}
  Bob: {battlefield: [Ornithopter]}
script:
  - {cast: Suspend Aggression, targets: [Ornithopter]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Ornithopter, by: Bob, dry_run: true}
  - go_to: {turn: 3, step: main1}
  - cast: Memnite
  - go_to: {turn: 4, step: main1}
  - {cast: Ornithopter, by: Bob, refused: true}
---
title: Rocco lets each player play their own card
start: end
players:
  Alice: {battlefield: ["Rocco, Street Chef"], library: [Memnite]}
  Bob: {library: [Ornithopter]}
script:
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Memnite, by: Bob, refused: true}
  - {cast: Ornithopter, by: Bob}
---
title: Soul Partition makes the card dearer only for an opponent
players:
  Alice: {battlefield: [4 Plains, Memnite], hand: [2 Soul Partition]}
  Bob: {battlefield: [Ornithopter, 2 Wastes]}
script:
  - {cast: Soul Partition, targets: [Memnite]}
  - resolve: all
  - {cast: Soul Partition, targets: [Ornithopter]}
  - resolve: all
  - cast: Memnite
  - go_to: {turn: 2, step: main1}
  - {cast: Ornithopter, by: Bob}
  - expect: {Bob: {tapped: 2}}
---
title: Dream Halls is for any player, with a card that shares a color with the spell
players:
  Alice: {battlefield: [Dream Halls], hand: [Hill Giant, Opt]}
  Bob: {hand: [Shock, Hill Giant]}
script:
  - {cast: Hill Giant, with: other cost, refused: true}
  - {cast: Shock, by: Bob, with: other cost, targets: [Alice]}
  - expect: {Bob: {hand: 0}}
---
title: Weftwalking makes free the first spell of the player whose turn it is
players:
  Alice: {battlefield: [Weftwalking], hand: [2 Shock]}
  Bob: {hand: [Shock]}
script:
  - {cast: Shock, by: Bob, with: free, targets: [Alice], refused: true}
  - {cast: Shock, with: free, targets: [Bob]}
  - {cast: Shock, with: free, targets: [Bob], refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, by: Bob, with: free, targets: [Alice]}
---
title: The owner casts what Spell Queller exiled
players:
  Alice: {battlefield: [3 Island, Mountain], hand: [Divination, Lightning Bolt]}
  Bob: {battlefield: [2 Island, Plains], hand: [Spell Queller]}
script:
  - cast: Divination
  - {cast: Spell Queller, by: Bob}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Spell Queller]}
  - resolve: all
  - expect: {Alice: {hand: 2, exile: 0}}

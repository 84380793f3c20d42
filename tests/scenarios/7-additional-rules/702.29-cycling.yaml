title: Cycling triggers, and typecycling searches by type
players:
  Alice:
    battlefield: [4 Wastes, Forest]
    hand: [Krosan Tusker, Lorien Revealed, Ash Barrens]
    library: [Forest, Tundra, Plains]
  Bob: {}
script:
  - activate: Lorien Revealed
  - resolve: all
  - expect: {Alice: {hand: {Tundra: 1}}}
  - {activate: Ash Barrens, ability: 2}
  - choose: Plains
  - resolve: all
  - activate: Krosan Tusker
  - choose: Forest
  - resolve: all
  - expect: {Alice: {hand: 4, graveyard: 3}}
---
title: Cycling discards as a cost
cards:
  - {name: Spare, cost: "{5}", type: Creature — Beast, text: "Cycling {1}", pt: 1/2}
players:
  Alice: {battlefield: [Forest], hand: [Spare]}
  Bob: {}
script:
  - activate: Spare
  - expect: {Alice: {graveyard: 1, hand: 0}}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A cycled card triggers from wherever it goes, and is cycled or discarded once
cards:
  - {name: Spare Bolt, cost: "{0}", type: Instant,
     text: "You gain 5 life.\nCycling {0}\nWhen you cycle this card, you gain 1 life."}
players:
  Alice: {battlefield: [Rest in Peace, Grisly Survivor], hand: [Spare Bolt]}
  Bob: {}
script:
  - activate: Spare Bolt
  - resolve: all
  - expect: {Alice: {life: 21, exile: 1}, Grisly Survivor: {pt: 4/3}}
---
title: Typecycling is cycling, to a trigger and to a search
cards:
  - {name: Watcher, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Whenever you cycle a card, you gain 1 life."}
  - {name: Find Spare, cost: "{0}", type: Instant,
     text: "Return target card with cycling from your graveyard to your hand."}
players:
  Alice: {battlefield: [Watcher], hand: [Twisted Abomination, Find Spare], graveyard: [Grizzly Bears], library: [Swamp], mana: CC}
  Bob: {}
script:
  - activate: Twisted Abomination
  - resolve: all
  - {cast: Find Spare, targets: [Grizzly Bears], refused: true}
  - {cast: Find Spare, targets: [Twisted Abomination]}
  - resolve: all
  - expect: {Alice: {life: 21, hand: 2}}
---
title: Abilities that work only from a hand are still there on the battlefield
players:
  Alice: {battlefield: [Tsabo's Web, {card: Lonely Sandbar, tapped: true}, {card: Tolaria West, tapped: true}, {card: Rustic Clachan, tapped: true}, {card: Forest, tapped: true}], mana: U}
  Bob: {}
script:
  - {activate: Lonely Sandbar, ability: Cycling, refused: true}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {tapped: 3, untapped: {Forest: 1}}}

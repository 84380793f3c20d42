title: Land plays are counted against the allowance as it is now
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Exploration], hand: [3 Forest, Slay, Explore], mana: GG}
  Bob: {}
script:
  - play: Forest
  - play: Forest
  - {cast: Slay, targets: [Exploration]}
  - resolve: all
  - cast: Explore
  - resolve: all
  - {play: Forest, refused: "305.2"}
---
title: An effect can't have a land played in another's turn
cards:
  - {name: Scout Ahead, cost: "{0}", type: Instant, text: "You may play a land card from your hand."}
players:
  Alice: {}
  Bob: {hand: [Scout Ahead, Forest]}
script:
  - {cast: Scout Ahead, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: A land that an effect has played uses up the turn's play, and needs it
cards:
  - {name: Scout Ahead, cost: "{0}", type: Instant, text: "You may play a land card from your hand."}
players:
  Alice: {hand: [2 Scout Ahead, 2 Forest]}
  Bob: {}
script:
  - cast: Scout Ahead
  - resolve: all
  - {play: Forest, refused: "305.2"}
  - cast: Scout Ahead
  - resolve: all
  - expect: {Alice: {battlefield: 1}}
---
title: A land that is put onto the battlefield was not played
players:
  Alice: {battlefield: [Sakura-Tribe Scout, City of Traitors], hand: [Forest, Island]}
  Bob: {}
script:
  - activate: Sakura-Tribe Scout
  - choose: Forest
  - resolve: all
  - expect: {City of Traitors: {tapped: false}}
  - play: Island
---
title: A set land type takes the printed abilities and leaves granted ones, and an added one takes none
cards:
  - {name: Prismatic Swamp, cost: "{0}", type: Enchantment, text: "Each land is a Swamp in addition to its other land types."}
players:
  Alice: {battlefield: [Blood Moon, Dryad Arbor, Ancient Tomb, Island, {card: Abundant Growth, attached_to: Ancient Tomb}, Gaea's Cradle, Prismatic Swamp]}
  Bob: {}
script:
  - expect: {Dryad Arbor: {could_produce: RB, is: [creature, Dryad], is_not: [Forest]}, Ancient Tomb: {could_produce: WUBRG}}
  - expect: {Island: {could_produce: UB}, Gaea's Cradle: {is: [legendary], is_not: [basic]}}
---
title: A basic land type does not make a land basic
players:
  Alice: {battlefield: [Wasteland]}
  Bob: {battlefield: [Taiga, Wastes, Snow-Covered Forest]}
script:
  - {activate: Wasteland, targets: [Wastes], ability: 2, refused: true}
  - {activate: Wasteland, targets: [Snow-Covered Forest], ability: 2, refused: true}
  - {activate: Wasteland, targets: [Taiga], ability: 2}

title: Two players begin with seven cards and 20 life, and the first skips one draw step
start: pregame
cards:
  - {name: Bell, cost: "{0}", type: Enchantment, text: "At the beginning of each player's draw step, that player loses 1 life."}
players:
  Alice: {library: [Island, 6 Plains, Swamp], battlefield: [Bell], sideboard: [Forest]}
  Bob: {}
script:
  - expect: {turn: 1, step: upkeep, active: Alice, Alice: {life: 20, hand: {Island: 1, Plains: 6}, sideboard: 1}, Bob: {life: 20, hand: 7}}
  - expect: {Island: {zone: hand, seen_by: [Alice]}, Swamp: {zone: library, seen_by: []}}
  - go_to: main1
  - expect: {Alice: {hand: 7, life: 20}}
  - go_to: {turn: 2, step: main1}
  - expect: {active: Bob, Bob: {hand: 8, life: 19}}
---
title: With three players the first draws, and turns go round in order
start: pregame
players: {Alice: {}, Bob: {}, Carol: {}}
script:
  - go_to: main1
  - expect: {Alice: {hand: 8}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {active: Carol}
---
title: Each mulligan costs a card, and a player who has kept takes no more
start: pregame
strict: false
players: {Alice: {}, Bob: {}}
script:
  - choose: keep
  - choose: mulligan
  - {choose: mulligan, by: Bob}
  - {choose: mulligan, by: Bob}
  - expect: {Alice: {hand: 7}, Bob: {hand: 5, library: 35}}
---
title: The card that is chosen after a mulligan goes to the bottom
start: pregame
players:
  Alice: {library: [Island, 6 Plains], filler: none}
  Bob: {}
script:
  - choose: mulligan
  - choose: Island
  - expect: {Alice: {hand: {Plains: 6, Island: 0}, library: {Island: 1}}, Island: {zone: library, seen_by: [Alice]}}
---
title: In a game of three the first mulligan is free, so an eighth may be taken
start: pregame
players: {Alice: {}, Bob: {}, Carol: {}}
script:
  - choose: mulligan
  - {choose: mulligan, by: Bob}
  - {choose: mulligan, by: Bob}
  - &again {choose: mulligan, by: Carol}
  - *again
  - *again
  - *again
  - *again
  - *again
  - *again
  - *again
  - expect: {Alice: {hand: 7}, Bob: {hand: 6}, Carol: {hand: 0, library: 40}}
---
title: A commander begins face up in the command zone, and its player at 40 life
start: pregame
format: commander
players:
  Alice: {command: [Ilka of the Forking Road]}
  Bob: {}
script:
  - expect: {Alice: {life: 40, hand: 7}, Ilka of the Forking Road: {zone: command, seen_by: [Alice, Bob]}}
---
title: Only one of two companions is revealed, and it stays outside the game
start: pregame
cards:
  - {name: Hound, cost: "{0}", type: Creature — Dog, pt: 1/1, text: Companion — Each creature card in your starting deck is a Dog card.}
  - {name: Tabby, cost: "{0}", type: Creature — Cat, pt: 1/1, text: Companion — Each creature card in your starting deck is a Cat card.}
players:
  Alice: {sideboard: [Hound, Tabby], battlefield: [6 Plains]}
  Bob: {library: [Tabby], sideboard: [{card: Hound, as: stray}]}
script:
  - expect: {Alice's Hound: {zone: sideboard, seen_by: [Alice, Bob]}, Tabby: {zone: sideboard, seen_by: [Alice]}, stray: {zone: sideboard, seen_by: [Bob]}}
  - go_to: main1
  - {special: Tabby, refused: true}
  - special: Hound
  - expect: {Alice: {hand: {Hound: 1}, tapped: 3}}
---
title: The starting player begins with permanents first, each player in the order that they like
start: pregame
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Red Sky, cost: "{4}", type: Enchantment, text: "If this card is in your opening hand, you may begin the game with it on the battlefield.\nAll creatures are red."}
  - {name: Blue Sky, cost: "{4}", type: Enchantment, text: "If this card is in your opening hand, you may begin the game with it on the battlefield.\nAll creatures are blue."}
  - {name: Green Sky, cost: "{4}", type: Enchantment, text: "If this card is in your opening hand, you may begin the game with it on the battlefield.\nAll creatures are green."}
players:
  Alice: {library: [Green Sky], battlefield: [Cub]}
  Bob: {library: [Red Sky, Blue Sky]}
script:
  - {choose: {order: [Blue Sky, Red Sky]}, by: Bob}
  - expect: {Cub: {colors: R}, Alice: {hand: 6, battlefield: {Green Sky: 1}}, Bob: {hand: 5}}
---
title: A card may be revealed from an opening hand once, and then exiled for Gemstone Caverns
start: pregame
cards:
  - {name: Herald, cost: "{7}", type: Creature — Angel, pt: 5/5, text: "You may reveal this card from your opening hand. If you do, you gain 3 life at the beginning of your first upkeep."}
players:
  Alice: {library: [{card: Herald, as: shown}]}
  Bob: {library: [Gemstone Caverns, Herald]}
script:
  - {choose: {order: [Herald, Gemstone Caverns]}, by: Bob}
  - {choose: Herald, by: Bob}
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {life: 23}, Bob: {life: 23, exile: {Herald: 1}}, shown: {zone: hand, seen_by: [Alice, Bob]}}

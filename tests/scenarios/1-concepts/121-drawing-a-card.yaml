title: Each draw but the draw step's first triggers
players:
  Alice: {battlefield: [Orcish Bowmasters]}
  Bob: {battlefield: [Island], hand: [Opt]}
script:
  - go_to: {turn: 2, step: draw}
  - expect: {stack: 0}
  - {cast: Opt, by: Bob}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 19}, Army: {pt: 1/1}}
---
title: It draws up to four
players:
  Alice: {hand: [Krang, Master Mind, Forest], mana: CCCCCCUU}
  Bob: {}
script:
  - cast: Krang, Master Mind
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: A card is drawn for each opponent who drew
players:
  Alice: {battlefield: [3 Plains], hand: [Cut a Deal]}
  Bob: {}
  Carol: {}
script:
  - cast: Cut a Deal
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Cards drawn before it came count
players:
  Alice:
    battlefield: [Grizzly Bears, 3 Wastes, 2 Island]
    hand: [Divination, Proft's Eidetic Memory]
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - cast: Proft's Eidetic Memory
  - resolve: all
  - go_to: begin_combat
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 2}}}
---
title: Cards drawn in place of a draw were drawn this way
players:
  Alice: {battlefield: [2 Island, 2 Swamp, Thought Reflection], hand: [Ancient Excavation, Shock]}
  Bob: {}
script:
  - cast: Ancient Excavation
  - resolve: all
  - expect: {Alice: {hand: 1, graveyard: 3}}
---
title: The first card drawn is revealed, and is a basic land
players:
  Alice: {battlefield: [Rowen], hand: [Reach Through Mists], library: [Forest], mana: U}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Only one card can be drawn each turn (121.2b)
players:
  Alice: {battlefield: [Spirit of the Labyrinth], hand: [Divination], mana: UUU}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Each card drawn triggers, and the second is known
cards:
  - {name: Scribe, cost: "{0}", type: Enchantment, text: "Whenever you draw a card, you gain 1 life.\nWhenever you draw your second card each turn, each opponent loses 2 life."}
  - {name: Cram, cost: "{0}", type: Sorcery, text: You draw three cards.}
players:
  Alice: {battlefield: [Scribe], hand: [Cram]}
  Bob: {}
script:
  - cast: Cram
  - resolve: all
  - expect: {Alice: {life: 23}, Bob: {life: 18}}

title: A cost of three tokens with different names can't be paid with three alike
players:
  Alice: {battlefield: [Transmutation Font, 3 Wastes, {token: 3 Treasure}, {token: Clue}]}
  Bob:
script:
  - {activate: Transmutation Font, ability: 2, refused: "118.3"}
---
title: A cost of two creatures that share a type is paid with a pair, and not with a lone first choice
players:
  Alice:
    battlefield:
      - {card: Weight of Conscience, attached_to: Hill Giant}
      - Llanowar Elves
      - 2 Grizzly Bears
  Bob: {battlefield: [Hill Giant]}
script:
  - activate: Weight of Conscience
  - expect: {Alice: {tapped: {Grizzly Bears: 2, Llanowar Elves: 0}}}
---
title: Two cards that share no color can't be revealed as two that do
players:
  Alice: {battlefield: [Illuminated Folio, Wastes], hand: [Grizzly Bears, Hill Giant]}
  Bob:
script:
  - {activate: Illuminated Folio, refused: "118.3"}
---
title: A first target that has no possible partner is passed over
players:
  Alice: {battlefield: [{card: The Trickster-God's Heist, counters: {lore: 1}}, Sol Ring]}
  Bob: {battlefield: [Mind Stone]}
start: draw
script:
  - go_to: main1
  - resolve: all
  - expect: {Sol Ring: {controller: Bob}, Mind Stone: {controller: Alice}}
---
title: A choice of several targets leaves one for the next instance of the word
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Band Together], mana: GGG}
  Bob: {}
script:
  - cast: Band Together
  - resolve: all
  - expect: {Hill Giant: {damage: 2}}
---
title: A split card is one of the cards with different names that Emergent Ultimatum finds
players:
  Alice: {hand: [Emergent Ultimatum], library: [Grizzly Bears, Hill Giant, Dead // Gone], mana: BBGGGUU}
  Bob: {}
script:
  - {cast: Emergent Ultimatum}
  - choose: [Grizzly Bears, Hill Giant, Dead // Gone]
  - {choose: Dead // Gone, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: 2}}

title: 111.3 (1) A token has only what its effect gives it
players:
  Alice: {battlefield: [Jade Mage, Muraganda Petroglyphs], mana: GGG}
  Bob: {}
script:
  - activate: Jade Mage
  - resolve: all
  - expect: {Saproling: {pt: 3/3, colors: G, mana_value: 0, is_not: [legendary, basic, snow]}}
---
title: 111.4 (1) A token is named for its subtypes, with the word Token
cards:
  - name: Roll Call
    cost: "{1}"
    type: Enchantment
    text: Creatures named Dwarf Berserker Token get +0/+3.
players:
  Alice: {battlefield: [Roll Call], hand: [Dwarven Reinforcements], mana: RRRR}
  Bob: {}
script:
  - cast: Dwarven Reinforcements
  - resolve: all
  - expect: {Alice: {battlefield: {Dwarf Berserker: 2}}, Dwarf: {pt: 2/4, is: [Dwarf, Berserker]}}
---
title: 111.4 (2) A token that is given a name has just that name
cards:
  - name: Roll Call
    cost: "{1}"
    type: Enchantment
    text: |-
      Creatures named Boo get +0/+3.
      Creatures named Hamster Token get +5/+0.
players:
  Alice: {battlefield: [Roll Call], hand: ["Minsc, Beloved Ranger"], mana: RGW}
  Bob: {}
script:
  - cast: "Minsc, Beloved Ranger"
  - resolve: all
  - expect: {Boo: {pt: 1/4, is: [Hamster, legendary]}}
---
title: 111.4 (3) A token copy has the name of what it copies
players:
  Alice: {battlefield: [Doomed Dissenter], hand: [Spitting Image, Echoing Truth], mana: UUUUUUUU}
  Bob: {}
script:
  - {cast: Spitting Image, targets: [Doomed Dissenter]}
  - resolve: all
  - expect: {Alice: {battlefield: {Doomed Dissenter: 2}}}
  - {cast: Echoing Truth, targets: [Doomed Dissenter]}
  - resolve: all
  - expect: {Alice: {battlefield: 0, hand: 1}}
---
title: 111.11 (1) A token named for a card has that card's characteristics
players:
  Alice:
    battlefield: [Forest, {card: Tarmogoyf Nest, attached_to: Forest}]
    graveyard: [Shock, Island]
    mana: GG
  Bob: {}
script:
  - {activate: Forest, ability: 2}
  - resolve: all
  - expect: {Tarmogoyf: {pt: 2/3, colors: G, mana_value: 2, is: [token, Lhurgoyf]}}
---
title: 111.12 (1) With no card to copy, no token is made
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice:
    battlefield:
      - {card: Mimic Vat, as: empty}
      - {card: Mimic Vat, as: full}
      - Trapdoor
      - Runeclaw Bear
    exile: [Gray Ogre]
    mana: CCCCCC
  Bob: {}
script:
  - activate: empty
  - resolve: all
  - expect: {Alice: {battlefield: 4}}
  - {activate: Trapdoor, targets: [Runeclaw Bear]}
  - resolve: all
  - choose: {order: [empty, full]}
  - activate: full
  - resolve: all
  - expect: {Runeclaw Bear: {is: [token]}}
---
title: A token is named for its subtypes and the word Token
cards:
  - {name: Goblin, cost: "{0}", type: Creature — Goblin, pt: 1/1}
players:
  Alice: {battlefield: [4 Swamp, 2 Mountain, {card: Goblin, as: card}], hand: [Dragon Fodder, Bile Blight]}
  Bob: {}
script:
  - cast: Dragon Fodder
  - resolve: all
  - {cast: Bile Blight, targets: [card]}
  - resolve: all
  - expect: {Alice: {battlefield: 8}}

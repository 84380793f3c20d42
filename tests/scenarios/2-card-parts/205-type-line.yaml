title: 205.1b (1) Lands that are still lands keep all their types
players:
  Alice: {battlefield: [Living Plane, Seat of the Synod, Snow-Covered Forest]}
  Bob: {}
script:
  - expect:
      Seat of the Synod: {pt: 1/1, is: [artifact, land, creature]}
      Snow-Covered Forest: {is: [basic, snow, Forest, creature]}
---
title: 205.1b (2) What becomes an artifact creature keeps its other card types
cards:
  - name: Waking Gears
    cost: "{1}"
    type: Enchantment
    text: All artifacts are 2/3 artifact creatures.
players:
  Alice: {battlefield: [Waking Gears, Bident of Thassa]}
  Bob: {}
script:
  - expect: {Bident of Thassa: {pt: 2/3, is: [artifact, enchantment, creature]}}
---
title: 205.3b (1) Each word after the dash is a subtype
players:
  Alice: {battlefield: [Mountain, Goblin Electromancer, Bonesplitter]}
  Bob: {}
script:
  - expect:
      Mountain: {is: [land, Mountain]}
      Goblin Electromancer: {is: [Goblin, Wizard]}
      Bonesplitter: {is: [artifact, Equipment]}
---
title: 205.3c (1) Each of Dryad Arbor's subtypes belongs to its own card type
players:
  Alice: {battlefield: [Dryad Arbor], hand: [Conspiracy, Blood Moon], mana: BBBBBRRR}
  Bob: {}
script:
  - cast: Conspiracy
  - resolve: all
  - choose: Goblin
  - expect: {Dryad Arbor: {is: [Forest, Goblin], is_not: [Dryad]}}
  - cast: Blood Moon
  - resolve: all
  - expect: {Dryad Arbor: {is: [Mountain, Goblin], is_not: [Forest]}}
---
title: 205.3e (1) A chosen creature type is exactly one real creature type
players:
  Alice: {hand: [Adaptive Automaton], mana: CCC}
  Bob: {}
script:
  - cast: Adaptive Automaton
  - resolve: all
  - {choose: Merfolk Wizard, refused: "205.3e"}
  - {choose: artifact, refused: "205.3e"}
  - {choose: Swamp, refused: "205.3e"}
  - choose: Wizard
  - expect: {Adaptive Automaton: {is: [Wizard], is_not: [Merfolk]}}
---
title: 205.4b (1) A legendary land that becomes a creature is still legendary
players:
  Alice: {battlefield: [Living Plane, Gaea's Cradle]}
  Bob: {}
script:
  - expect: {Gaea's Cradle: {pt: 1/1, is: [legendary, land, creature]}}

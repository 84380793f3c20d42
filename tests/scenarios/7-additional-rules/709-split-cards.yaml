title: 709.4b (1) A split card has both halves' colors and cost, and its spell only one's
players:
  Alice: {hand: [{card: Assault // Battery, as: split}], mana: R}
  Bob: {}
script:
  - expect: {split: {zone: hand, colors: RG, mana_value: 5}}
  - {cast: Assault, targets: [Bob]}
  - expect: {split: {zone: stack, colors: R, mana_value: 1}}
---
title: 709.4b (2) A split card's cost has each half's symbols, not their sum
cards:
  - name: Echo Sieve
    cost: "{1}"
    type: Artifact
    text: "{0}: Exile target card with more than one of the same mana symbol in its mana cost from your graveyard."
players:
  Alice: {battlefield: [Echo Sieve], graveyard: [{card: Fire // Ice, as: split}, Steam Augury]}
  Bob: {}
script:
  - expect: {split: {zone: graveyard, mana_value: 4, colors: UR}}
  - {activate: Echo Sieve, targets: [Steam Augury], refused: "601.2c"}
  - {activate: Echo Sieve, targets: [split]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
---
title: A split card has both costs in a hand, and one on the stack
players:
  Alice: {battlefield: [Wastes, Mountain], hand: [Fire // Ice]}
  Bob: {battlefield: [Island], hand: [Spell Snare, Inquisition of Kozilek]}
script:
  - expect: {Fire // Ice: {zone: hand, mana_value: 4, colors: UR}}
  - {cast: Fire, targets: [Bob]}
  - expect: {Fire: {zone: stack, mana_value: 2, colors: R}}
  - {cast: Spell Snare, targets: [Fire], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 20}, Alice: {graveyard: 1}}
---
title: A fused spell does both halves, and goes on if one target is gone
players:
  Alice: {battlefield: [Wastes, Plains, Mountain], hand: [Wear // Tear]}
  Bob: {battlefield: [Ornithopter, Glorious Anthem, Island], hand: [Unsummon]}
script:
  - {cast: Wear // Tear, targets: [Ornithopter, Glorious Anthem], with: fuse}
  - expect: {Wear // Tear: {zone: stack, mana_value: 3, colors: RW}}
  - {cast: Unsummon, targets: [Ornithopter], by: Bob}
  - resolve: all
  - expect: {Bob: {hand: {Ornithopter: 1}, graveyard: {Glorious Anthem: 1}}, Alice: {untapped: 0}}
---
title: Fuse works only from a hand
players:
  Alice:
    battlefield: [2 Wastes, Plains, Island, Mountain]
    hand: [Snapcaster Mage]
    graveyard: [Wear // Tear]
  Bob: {battlefield: [Ornithopter, Glorious Anthem]}
script:
  - cast: Snapcaster Mage
  - resolve: all
  - {cast: Wear // Tear, targets: [Ornithopter, Glorious Anthem], with: fuse, refused: true}
  - {cast: Tear, targets: [Glorious Anthem], with: flashback}
  - resolve: all
  - expect: {Alice: {exile: 1}, Bob: {graveyard: {Glorious Anthem: 1}}}
---
title: Cascade passes a split card whose halves together cost too much
players:
  Alice:
    battlefield: [2 Wastes, Mountain, Forest]
    hand: [Bloodbraid Elf]
    library: [Fire // Ice, Grizzly Bears]
  Bob: {}
script:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}, library: {Fire // Ice: 1}}}
---
title: A split card's cost is the same as one with the same symbols
players:
  Alice: {battlefield: [3 Swamp], hand: [Embodiment of Agonies], graveyard: [Fire // Ice, Izzet Chemister, Steam Augury]}
  Bob: {}
script:
  - cast: Embodiment of Agonies
  - resolve: all
  - expect: {Embodiment of Agonies: {pt: 2/2}}
---
title: A card with two sets of characteristics is drawn and discarded as one card
cards:
  - name: Churn
    cost: "{0}"
    type: Sorcery
    text: Draw four cards, then discard your hand.
  - name: Tally Stone
    cost: "{1}"
    type: Artifact
    text: |-
      Whenever you discard a card, you gain 1 life.
      Whenever you draw a card, you gain 10 life.
players:
  Alice:
    battlefield: [Tally Stone]
    hand: [Churn]
    library: [Fire // Ice, Bonecrusher Giant, Twinmaw Stormbrood, Landscape Painter]
  Bob: {}
script:
  - cast: Churn
  - resolve: all
  - expect: {Alice: {life: 64, graveyard: 5}}
---
title: A ban on one name of a split card leaves the other half
cards:
  - name: Name Ban
    cost: "{0}"
    type: Enchantment
    text: |-
      As this enchantment enters, choose a card name.
      Spells with the chosen name can't be cast.
players:
  Alice: {hand: [Name Ban, Fire // Ice], mana: RRUU}
  Bob: {battlefield: [Island]}
script:
  - cast: Name Ban
  - choose: Fire
  - resolve: all
  - {cast: Fire, targets: [Bob], refused: true}
  - {cast: Ice, targets: [Island]}
  - resolve: all
  - expect: {Island: {tapped: true}}
---
title: In a graveyard a split card has both halves' types, and either name finds it
cards:
  - name: Purge
    cost: "{0}"
    type: Sorcery
    text: Choose a card name. Exile all cards with the chosen name from your graveyard.
players:
  Alice: {graveyard: [{card: Commit // Memory, as: split}], hand: [Purge]}
  Bob: {}
script:
  - expect: {split: {zone: graveyard, is: [instant, sorcery], has: aftermath}}
  - cast: Purge
  - choose: Memory
  - resolve: all
  - expect: {split: {zone: exile}}

title: 710.2 (1) A flip card is legendary only once it has flipped
cards:
  - name: Hero Call
    cost: "{0}"
    type: Sorcery
    text: Search your library for a legendary card, put it into your hand, then shuffle.
  - name: Hero Banner
    cost: "{1}"
    type: Enchantment
    text: Legendary creatures get +3/+3.
players:
  Alice:
    battlefield: [Hero Banner, {card: Akki Lavarunner, as: akki}]
    hand: [Hero Call]
    library: [Akki Lavarunner]
  Bob: {}
script:
  - cast: Hero Call
  - resolve: all
  - expect: {Alice: {hand: 0}, akki: {pt: 1/1}}
  - attack: [akki]
  - go_to: main2
  - expect: {akki: {pt: 5/5, is: [legendary]}}
---
title: A flipped permanent that leaves comes back unflipped
players:
  Alice: {battlefield: [Tomoya the Revealer, Plains], hand: [Cloudshift]}
  Bob: {}
script:
  - {cast: Cloudshift, targets: [Tomoya the Revealer]}
  - resolve: all
  - expect: {Jushi Apprentice: {pt: 1/2}}
---
title: A state trigger flips it as soon as it flies
players:
  Alice: {battlefield: [Student of Elements, Grizzly Bears, Island], hand: [Jump]}
  Bob: {}
script:
  - {cast: Jump, targets: [Student of Elements]}
  - resolve: all
  - expect: {Grizzly Bears: {has: flying}}
---
title: A flipped permanent keeps its cost and color, and a copy of it is not flipped
players:
  Alice:
    battlefield: [{card: Jushi Apprentice, as: real}, 5 Wastes, 2 Island]
    hand: [8 Wastes, {card: Clone, as: twin}]
  Bob: {}
script:
  - activate: Jushi Apprentice
  - resolve: all
  - expect: {real: {pt: 2/3, is: legendary, mana_value: 2, colors: U, tapped: true}}
  - cast: Clone
  - choose: real
  - resolve: all
  - expect: {twin: {pt: 1/2, is_not: legendary}}
---
title: A state trigger flips a creature into an enchantment
players:
  Alice:
    battlefield: [Rune-Tail, Kitsune Ascendant, Grizzly Bears, Plains]
    hand: [Healing Salve]
    life: 27
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Healing Salve, targets: [Alice], modes: 1}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {damage: 0}, Rune-Tail's Essence: {is: enchantment, is_not: creature}}
---
title: A flipped name may be chosen
cards:
  - name: Name Curse
    cost: "{0}"
    type: Enchantment
    text: |-
      As this enchantment enters, choose a card name.
      Creatures with the chosen name get -1/-0.
players:
  Alice: {battlefield: [Tomoya the Revealer, Jushi Apprentice], hand: [Name Curse]}
  Bob: {}
script:
  - cast: Name Curse
  - choose: Tomoya the Revealer
  - resolve: all
  - expect: {Tomoya the Revealer: {pt: 1/3}, Jushi Apprentice: {pt: 1/2}}

title: 603.2 An ability triggers only twice each turn
cards:
  - name: Bell
    cost: "{0}"
    type: Enchantment
    text: |-
      Whenever you cast a spell, you gain 1 life. This ability triggers only twice each turn.
players:
  Alice: {battlefield: [Bell], hand: [3 Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: 603.2 An ability triggers only once
cards:
  - name: Bell
    cost: "{0}"
    type: Enchantment
    text: |-
      At the beginning of each end step, you gain 1 life. This ability triggers only once.
players:
  Alice: {battlefield: [Bell]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - go_to: main1
  - go_to: end
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 603.2c Exiling from a hand and the battlefield at once is one event
cards:
  - name: Warden
    cost: "{0}"
    type: Creature — Elf
    pt: 2/2
    text: |-
      Whenever one or more cards are put into exile from your hand or a spell or ability you control exiles one or more permanents from the battlefield, you gain 1 life.
  - name: Sweep
    cost: "{0}"
    type: Sorcery
    text: |-
      Exile all lands and all cards from your hand.
players:
  Alice: {battlefield: [Warden, 2 Island], hand: [Sweep, 2 Shock]}
  Bob: {}
script:
  - cast: Sweep
  - resolve: all
  - expect: {Alice: {life: 21, exile: 4}}
---
title: 603.2 Only what your own spell exiles counts
cards:
  - name: Warden
    cost: "{0}"
    type: Creature — Elf
    pt: 2/2
    text: |-
      Whenever one or more cards are put into exile from your hand or a spell or ability you control exiles one or more permanents from the battlefield, you gain 1 life.
  - name: Away
    cost: "{0}"
    type: Instant
    text: |-
      Exile target land.
players:
  Alice: {battlefield: [Warden, Island, Forest], hand: [{card: Away, as: own}]}
  Bob: {hand: [{card: Away, as: theirs}]}
script:
  - {cast: theirs, by: Bob, targets: [Island]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {cast: own, targets: [Forest]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 702.143a Only the first card is foretold for nothing
cards:
  - name: Warden
    cost: "{0}"
    type: Creature — Elf
    pt: 2/2
    text: |-
      Whenever one or more cards are put into exile from your hand or a spell or ability you control exiles one or more permanents from the battlefield, you gain 1 life.
  - name: Seer
    cost: "{0}"
    type: Creature — Elf
    pt: 2/2
    text: |-
      The first card you foretell each turn costs {0} to foretell.
players:
  Alice: {battlefield: [Warden, Seer, 2 Island], hand: [2 Behold the Multiverse]}
  Bob: {}
script:
  - special: Behold the Multiverse
  - resolve: all
  - expect: {Alice: {tapped: 0, life: 21}}
  - special: Behold the Multiverse
  - expect: {Alice: {tapped: 2}}

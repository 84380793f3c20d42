title: 601.3 One permanent card is played from outside the game or a graveyard
cards:
  - name: Stage
    cost: "{0}"
    type: Artifact
    text: |-
      Once during each of your turns, you may play a permanent card you own from outside the game or from your graveyard.
players:
  Alice: {battlefield: [Stage], sideboard: [Ornithopter], graveyard: [Forest]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: 2}}
  - {play: Forest, refused: 305.1}
---
title: 305.1 A land is played from outside the game
cards:
  - name: Stage
    cost: "{0}"
    type: Artifact
    text: |-
      Once during each of your turns, you may play a permanent card you own from outside the game or from your graveyard.
players:
  Alice: {battlefield: [Stage], sideboard: [Forest]}
  Bob: {}
script:
  - play: Forest
  - expect: {Alice: {battlefield: 2}}
---
title: 601.2f An ability costs less for the counters on its target
cards:
  - name: Blades
    cost: "{0}"
    type: Artifact — Equipment
    text: |-
      Equip {3}. This ability costs {1} less to activate for each +1/+1 counter on the creature it targets.
players:
  Alice: {battlefield: [Blades, Island, {card: Runeclaw Bear, counters: {+1/+1: 2}}]}
  Bob: {}
script:
  - {activate: Blades, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Alice: {tapped: 1}}
---
title: 608.2g The opponent whose turn it is casts a spell, which is copied
cards:
  - name: Empath
    cost: "{0}"
    type: Creature — Elf
    pt: 2/2
    text: |-
      {T}: Target opponent whose turn it is may cast a spell from their hand without paying its mana cost. If they do, you copy that spell. You may choose new targets for the copy. If they don't, you draw a card.
players:
  Alice: {hand: [Divination]}
  Bob: {battlefield: [Empath]}
script:
  - {activate: Empath, by: Bob, targets: [Alice]}
  - resolve: all
  - choose: yes
  - expect: {Alice: {hand: 2}, Bob: {hand: 2}}

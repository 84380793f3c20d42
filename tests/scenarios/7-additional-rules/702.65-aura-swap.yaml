title: 702.65b (1) Aura swap does nothing if the card in hand can't enchant that permanent
players:
  Alice:
    battlefield: [Runeclaw Bear, Forest, {card: Arcanum Wings, attached_to: Runeclaw Bear}]
    hand: [Wild Growth]
    mana: UUU
  Bob: {}
script:
  - activate: Arcanum Wings
  - resolve: all
  - expect: {Arcanum Wings: {attached_to: Runeclaw Bear}, Alice: {hand: {Wild Growth: 1}}}
---
title: 702.65b (1) Aura swap exchanges the two if it can
players:
  Alice:
    battlefield: [Runeclaw Bear, {card: Arcanum Wings, attached_to: Runeclaw Bear}]
    hand: [Holy Strength]
    mana: UUU
  Bob: {}
script:
  - activate: Arcanum Wings
  - resolve: all
  - expect: {Holy Strength: {attached_to: Runeclaw Bear}, Alice: {hand: {Arcanum Wings: 1}}}
---
title: 702.65b (2) Aura swap does nothing for a player who doesn't own the Aura
players:
  Alice:
    battlefield: [Runeclaw Bear, {card: Arcanum Wings, attached_to: Runeclaw Bear, owner: Bob}]
    hand: [Holy Strength]
    mana: UUU
  Bob: {}
script:
  - activate: Arcanum Wings
  - resolve: all
  - expect: {Arcanum Wings: {attached_to: Runeclaw Bear}, Alice: {hand: {Holy Strength: 1}}}
---
title: Aura swap exchanges with an Aura in the hand
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}, 2 Wastes, Island]
    hand: [Holy Strength]
  Bob: {}
script:
  - activate: Arcanum Wings
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/4, lacks: flying}, Alice: {hand: {Arcanum Wings: 1}}}

title: Beholding a card leaves it in the hand
players:
  Alice: {battlefield: [Swamp], hand: [Caustic Exhale, Shivan Dragon]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Caustic Exhale, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {graveyard: 1}}
---
title: The card that was beheld and exiled comes back
players:
  Alice: {battlefield: [4 Plains, 3 Swamp], hand: [Champion of the Clachan, Goldmeadow Harrier, Murder]}
  Bob: {}
script:
  - {cast: Champion of the Clachan, pay: [Plains, Plains, Plains, Plains]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - {cast: Murder, targets: [Champion of the Clachan]}
  - resolve: all
  - expect: {Alice: {hand: {Goldmeadow Harrier: 1}}}
---
title: The beheld Goblin comes back to the hand
players:
  Alice: {battlefield: [Raging Goblin, 4 Wastes, 3 Swamp], hand: [Champion of the Weird, Murder]}
  Bob: {}
script:
  - cast: Champion of the Weird
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - {cast: Murder, targets: [Champion of the Weird]}
  - resolve: all
  - expect: {Alice: {hand: {Raging Goblin: 1}}}
---
title: A Dragon that was beheld counts after it has gone
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Exile target creature.
  - name: Awed Prayer
    cost: "{0}"
    type: Instant
    text: |-
      As an additional cost to cast this spell, you may behold a Dragon.
      If a Dragon was beheld, you gain 3 life.
players:
  Alice: {battlefield: [Workbench, Shivan Dragon], hand: [Awed Prayer]}
  Bob: {}
script:
  - cast: Awed Prayer
  - choose: yes
  - {activate: Workbench, targets: [Shivan Dragon]}
  - resolve: all
  - expect: {Alice: {life: 23}}

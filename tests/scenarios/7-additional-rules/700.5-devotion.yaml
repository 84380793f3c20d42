title: 700.5a (1) Devotion is raised before the layer in which a God's type is settled
players:
  Alice:
    battlefield: [{card: "Purphoros, God of the Forge", as: god}, Ball Lightning]
    hand: [Altar of the Pantheon]
    mana: CCC
  Bob: {}
script:
  - expect: {god: {is_not: [creature]}}
  - cast: Altar of the Pantheon
  - resolve: all
  - expect: {god: {is: [creature]}}
---
title: He stops being a creature with devotion, and leaves combat
players:
  Alice: {battlefield: [Xenagos, God of Revels, Leatherback Baloth, Craw Wurm]}
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - go_to: begin_combat
  - resolve: all
  - attack: [Xenagos, God of Revels]
  - {cast: Unsummon, targets: [Craw Wurm], by: Bob}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 20}, Xenagos, God of Revels: {is_not: creature}}
---
title: Three cards are too many for two devotion
players:
  Alice:
    battlefield: [2 Island]
    hand: [Thassa's Oracle]
    library: [3 Lightning Bolt]
    filler: none
  Bob: {}
script:
  - cast: Thassa's Oracle
  - resolve: all
  - expect: {winner: none}
---
title: Devotion is greater by one (700.5a)
players:
  Alice: {battlefield: [Altar of the Pantheon], hand: [Gray Merchant of Asphodel], mana: BBBBB}
  Bob: {}
script:
  - cast: Gray Merchant of Asphodel
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: A hybrid symbol counts once for devotion to both its colors, and only on one's own permanents
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You gain life equal to your devotion to red and white.
players:
  Alice: {battlefield: [Workbench, Boros Reckoner, Savannah Lions], graveyard: [Savannah Lions]}
  Bob: {battlefield: [Savannah Lions]}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 24}}

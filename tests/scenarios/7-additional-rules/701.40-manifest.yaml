title: A manifested double-faced card turns up by its front
players:
  Alice:
    battlefield: [Wastes, Plains, Island]
    hand: [Soul Summons]
    library: [{card: Delver of Secrets, as: bug}]
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - special: bug
  - expect: {bug: {pt: 1/1}}
---
title: A manifested Aura that an effect turns up is put into the graveyard
players:
  Alice:
    battlefield: [Wastes, Plains]
    hand: [Soul Summons, Break Open]
    library: [{card: Rancor, as: aura}]
  Bob: {battlefield: [Wastes, Mountain], hand: [Break Open]}
script:
  - cast: Soul Summons
  - resolve: all
  - {cast: Break Open, targets: [aura], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {aura: 0}}}
---
title: A manifested card with morph turns up by either cost
players:
  Alice:
    battlefield: [5 Wastes, 3 Plains]
    hand: [Soul Summons]
    library: [{card: Exalted Angel, as: angel}]
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - {special: angel, with: manifest, dry_run: true}
  - {special: angel, with: morph}
  - expect: {Exalted Angel: {pt: 4/5}, Alice: {untapped: 3}}
---
title: A manifested instant can't be turned up, and stays in exile if blinked
players:
  Alice:
    battlefield: [Wastes, 2 Plains, Mountain]
    hand: [Soul Summons, Cloudshift]
    library: [{card: Lightning Bolt, as: bolt}]
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - {special: bolt, refused: true}
  - {cast: Cloudshift, targets: [bolt]}
  - resolve: all
  - expect: {Alice: {exile: {Lightning Bolt: 1}}}
---
title: After a manifest, a creature card is a 2/2 until its mana cost is paid, and no other card turns up
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Manifest the top card of your library.
players:
  Alice: {battlefield: [Workbench], library: [Hill Giant, Sol Ring], mana: RRRRR}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - {activate: Workbench}
  - resolve: all
  - expect: {Hill Giant: {pt: 2/2, is: [face down], colors: ""}}
  - {special: Sol Ring, refused: true}
  - special: Hill Giant
  - expect: {stack: 0, Hill Giant: {pt: 3/3}, Alice: {mana: R}}
---
title: After a manifest, a card with morph turns up for that cost or its mana cost
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Manifest the top card of your library.
  - name: Shy Ox
    cost: "{G}"
    type: Creature — Ox
    pt: 4/4
    text: |-
      Morph {U}
players:
  Alice: {battlefield: [Workbench], library: [{card: Shy Ox, as: first}, {card: Shy Ox, as: second}], mana: GU}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - {activate: Workbench}
  - resolve: all
  - {special: first, with: morph}
  - expect: {Alice: {mana: G}}
  - special: second
  - expect: {Alice: {mana: ""}, second: {pt: 4/4}}
---
title: After a manifest, a card with disguise turns up for that cost or its mana cost
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Manifest the top card of your library.
  - name: Shy Ox
    cost: "{G}"
    type: Creature — Ox
    pt: 4/4
    text: |-
      Disguise {U}
players:
  Alice: {battlefield: [Workbench], library: [{card: Shy Ox, as: first}, {card: Shy Ox, as: second}], mana: GU}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - {activate: Workbench}
  - resolve: all
  - {special: first, with: disguise}
  - expect: {Alice: {mana: G}}
  - special: second
  - expect: {Alice: {mana: ""}, second: {pt: 4/4}}
---
title: Two cards to manifest enter one at a time
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Manifest the top two cards of your library.
      Whenever one or more creatures you control enter, you gain 1 life.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: A card to manifest stays in the library if a creature can't enter from there
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Manifest the top card of your library.
players:
  Alice: {battlefield: [Workbench, Grafdigger's Cage], library: [Forest]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {battlefield: 2, library: {Forest: 1}}, Forest: {zone: library, is: [land]}}
---
title: After a manifest, an instant that would turn up is shown and stays down
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Manifest the top card of your library.
      {0}: Turn target face-down creature face up.
      Whenever a permanent is turned face up, you gain 1 life.
players:
  Alice: {battlefield: [Workbench], library: [Shock]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [Shock]}
  - resolve: all
  - expect: {Alice: {life: 20}, Shock: {is: [face down], seen_by: [Alice, Bob]}}

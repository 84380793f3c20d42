title: A cloaked creature has ward, and turns up for its mana cost
players:
  Alice:
    battlefield: [3 Wastes, Island, Forest]
    hand: [Cryptic Coat]
    library: [{card: Grizzly Bears, as: bear}]
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Cryptic Coat
  - resolve: all
  - {cast: Shock, targets: [bear], by: Bob}
  - resolve: all
  - special: bear
  - expect: {Grizzly Bears: {pt: 3/2, lacks: ward}}
---
title: After a cloak, a creature card is a 2/2 until its mana cost is paid, and no other card turns up
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Cloak the top card of your library.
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
title: After a cloak, a card with morph turns up for that cost or its mana cost
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Cloak the top card of your library.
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
title: After a cloak, a card with disguise turns up for that cost or its mana cost
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Cloak the top card of your library.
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
title: Two cards to cloak enter one at a time
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Cloak the top two cards of your library.
      Whenever one or more creatures you control enter, you gain 1 life.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: A card to cloak stays in the library if a creature can't enter from there
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Cloak the top card of your library.
players:
  Alice: {battlefield: [Workbench, Grafdigger's Cage], library: [Forest]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {battlefield: 2, library: {Forest: 1}}, Forest: {zone: library, is: [land]}}
---
title: After a cloak, an instant that would turn up is shown and stays down
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Cloak the top card of your library.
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

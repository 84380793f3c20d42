title: A goaded creature attacks another player if it can, and not a planeswalker
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [Disrupt Decorum]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Jace Beleren]}
script:
  - cast: Disrupt Decorum
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {attack: [], refused: true}
  - {attack: {Grizzly Bears: Alice}, refused: true}
  - {attack: {Grizzly Bears: Jace Beleren}, refused: true}
  - attack: {Grizzly Bears: Carol}
  - go_to: {turn: 5, step: main1}
  - {attack: [], dry_run: true}
---
title: With two players, a goaded creature attacks the one who goaded it
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [Disrupt Decorum]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Disrupt Decorum
  - resolve: all
  - go_to: {turn: 2, step: main2}
  - expect: {Alice: {life: 18}}
---
title: A creature goaded by both opponents attacks either
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [Disrupt Decorum]}
  Bob: {battlefield: [2 Wastes, 2 Mountain], hand: [Disrupt Decorum]}
  Carol: {battlefield: [Grizzly Bears, Jace Beleren]}
script:
  - cast: Disrupt Decorum
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Disrupt Decorum, by: Bob}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {attack: [], refused: true}
  - {attack: {Grizzly Bears: Alice}, dry_run: true}
  - {attack: {Grizzly Bears: Bob}, dry_run: true}
---
title: A goaded creature attacks someone else
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Taunt, cost: "{0}", type: Instant, text: Goad target creature.}
players:
  Alice: {hand: [Taunt]}
  Bob: {battlefield: [Ox]}
  Carol: {life: 20}
script:
  - {cast: Taunt, targets: [Ox]}
  - go_to: {turn: 2, step: main1}
  - {attack: [], refused: "508.1d"}
  - {attack: {Ox: Alice}, refused: "508.1d"}
  - go_to: main2
  - expect: {Carol: {life: 17}}
---
title: Goading ends with the goader's next turn
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Goad target creature.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Workbench, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {life: 18}}
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {life: 18}}
---
title: Being goaded twice by one player weighs no more than once
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Goad target creature.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [{card: Workbench, as: other}]}
script:
  - {activate: Workbench, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Workbench, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: other, targets: [Grizzly Bears], by: Carol}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - attack: {Grizzly Bears: Alice}
  - go_to: end
  - expect: {Alice: {life: 18}}

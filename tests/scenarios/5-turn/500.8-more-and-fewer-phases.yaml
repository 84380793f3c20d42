title: Full Throttle adds two combats, and untaps attackers for each
players:
  Alice: {battlefield: [6 Mountain, Grizzly Bears], hand: [Full Throttle]}
  Bob: {}
script:
  - cast: Full Throttle
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: end_combat
  - attack: [Grizzly Bears]
  - go_to: end_combat
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 14}, turn: 1}
---
title: Overpowering Attack adds a combat and then a main phase
start: main2
players:
  Alice: {battlefield: [5 Mountain, Grizzly Bears], hand: [Overpowering Attack]}
  Bob: {}
script:
  - cast: Overpowering Attack
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 18}, turn: 1, step: main2}
---
title: Paradox Haze adds one upkeep, and not one more for that
players:
  Alice: {battlefield: [{card: Paradox Haze, attached_to: Bob}]}
  Bob: {battlefield: [Phyrexian Arena]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {life: 18}}
---
title: Only land creatures attack in the combat that Bumi adds
players:
  Alice: {battlefield: ["Bumi, Unleashed", Grizzly Bears, Dryad Arbor]}
  Bob: {}
script:
  - attack: ["Bumi, Unleashed"]
  - go_to: end_combat
  - go_to: begin_combat
  - {attack: [Grizzly Bears], refused: true}
  - attack: [Dryad Arbor]
  - expect: {turn: 1, Dryad Arbor: {is: [attacking]}}
---
title: Fatespinner's victim skips both main phases
players:
  Alice: {battlefield: [Fatespinner]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - resolve: all
  - {choose: {option: main phase}, by: Bob}
  - go_to: main1
  - expect: {step: begin_combat, Bob: {hand: 1}}
  - go_to: main2
  - expect: {step: end}
---
title: False Peace skips the combat of the next turn only
players:
  Alice: {battlefield: [Plains], hand: [False Peace]}
  Bob: {}
script:
  - {cast: False Peace, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: begin_combat}
  - expect: {step: main2}
  - go_to: {turn: 4, step: begin_combat}
  - expect: {step: begin_combat}

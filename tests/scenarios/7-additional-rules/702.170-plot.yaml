title: A plotted card is free on a later turn, at sorcery speed
players:
  Alice: {battlefield: [3 Wastes, Island], hand: [Djinn of Fool's Fall]}
  Bob: {}
script:
  - special: Djinn of Fool's Fall
  - {cast: Djinn of Fool's Fall, refused: true}
  - go_to: {turn: 3, step: upkeep}
  - {cast: Djinn of Fool's Fall, refused: true}
  - go_to: {turn: 3, step: main1}
  - cast: Djinn of Fool's Fall
  - resolve: all
  - expect: {Alice: {battlefield: {Djinn of Fool's Fall: 1}, tapped: 0}}
---
title: The exiled spell is plotted for its owner, and taxed
players:
  Alice: {battlefield: [Wastes, 2 Plains], hand: [Aven Interrupter]}
  Bob: {battlefield: [Wastes, Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - cast: Aven Interrupter
  - resolve: all
  - {cast: Lightning Bolt, targets: [Alice], by: Bob, refused: true}
  - go_to: {turn: 2, step: upkeep}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob, refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 17}, Bob: {tapped: 2}}
---
title: Plotting costs less (702.170a)
players:
  Alice: {battlefield: ["Doc Aurlock, Grizzled Genius"], hand: [Djinn of Fool's Fall], mana: UU}
  Bob: {}
script:
  - special: Djinn of Fool's Fall
  - expect: {Alice: {exile: 1, mana: ""}}
---
title: A plotted card is free, on a later turn, as a sorcery
cards:
  - {name: Scheme, cost: "{5}", type: Instant, text: "You gain 4 life.\nPlot {U}"}
players:
  Alice: {battlefield: [Island], hand: [Scheme]}
  Bob: {}
script:
  - special: Scheme
  - {cast: Scheme, refused: true}
  - go_to: {turn: 3, step: upkeep}
  - {cast: Scheme, refused: true}
  - go_to: main1
  - cast: Scheme
  - resolve: all
  - expect: {Alice: {life: 24, tapped: 0}}
---
title: Fblthp plots the top card of a library, which is cast for nothing later
players:
  Alice: {battlefield: ["Fblthp, Lost on the Range", 4 Mountain], library: [Hill Giant, Forest]}
  Bob: {}
script:
  - special: Hill Giant
  - expect: {Alice: {exile: {Hill Giant: 1}, tapped: 4}}
  - {special: Forest, refused: true}
  - go_to: {turn: 3, step: main1}
  - cast: Hill Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}, tapped: 0}}

title: A creature untaps in another player's untap step (502.3)
players:
  Alice: {battlefield: [{card: Thousand Moons Infantry, tapped: true}, {card: Memnite, tapped: true}]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {Thousand Moons Infantry: {tapped: false}, Memnite: {tapped: true}}
---
title: A permanent stays tapped for one untap step
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Freeze, cost: "{0}", type: Instant, text: Tap target creature. It doesn't untap during its controller's next untap step.}
players:
  Alice: {hand: [Freeze]}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Freeze, targets: [Ox]}
  - go_to: {turn: 2, step: main1}
  - expect: {Ox: {tapped: true}}
  - go_to: {turn: 4, step: main1}
  - expect: {Ox: {tapped: false}}

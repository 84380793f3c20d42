title: An exerted creature misses one untap step
players:
  Alice: {battlefield: [Watchful Naga]}
  Bob: {}
script:
  - attack: [Watchful Naga]
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - go_to: {turn: 3, step: main1}
  - expect: {Watchful Naga: {tapped: true}}
  - go_to: {turn: 5, step: main1}
  - expect: {Watchful Naga: {tapped: false}}
---
title: A borrowed creature that is exerted untaps for its owner
players:
  Alice: {battlefield: [2 Wastes, Mountain], hand: [Act of Treason]}
  Bob: {battlefield: [Watchful Naga]}
script:
  - {cast: Act of Treason, targets: [Watchful Naga]}
  - resolve: all
  - attack: [Watchful Naga]
  - choose: yes
  - go_to: {turn: 2, step: main1}
  - expect: {Watchful Naga: {tapped: false}}

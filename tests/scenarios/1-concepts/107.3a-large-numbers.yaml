title: X is as large as can be paid for
players:
  Alice: {battlefield: [1502 Mountain], hand: [Blaze]}
  Bob: {life: 2000}
script:
  - {cast: Blaze, x: 1502, targets: [Bob], refused: true}
  - {cast: Blaze, x: 1501, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 499}}
---
title: So is an X that is paid in life
players:
  Alice: {life: 5000, hand: [Toxic Deluge], mana: BBB}
  Bob: {}
script:
  - {cast: Toxic Deluge, x: 5001, refused: true}
  - {cast: Toxic Deluge, x: 4000}
  - expect: {Alice: {life: 1000}}
---
title: And the number of times that a cost is paid
players:
  Alice: {battlefield: [2100 Wastes], hand: [Everflowing Chalice]}
  Bob: {}
script:
  - {cast: Everflowing Chalice, with: multikicker}
  - choose: 1050
  - resolve: all
  - expect: {Everflowing Chalice: {counters: {charge: 1050}}}
---
title: And an amount that is paid on resolution
players:
  Alice: {battlefield: [1300 Forest], hand: [Wildborn Preserver, Grizzly Bears]}
  Bob: {}
script:
  - cast: Wildborn Preserver
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - choose: yes
  - choose: 1200
  - expect: {Wildborn Preserver: {counters: {+1/+1: 1200}}}

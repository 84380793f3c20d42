title: Moraug untaps for the added combat, not the usual one, and counts each attack
players:
  Alice: {battlefield: ["Moraug, Fury of Akoum", {card: Grizzly Bears, tapped: true}], hand: [Forest]}
  Bob: {}
script:
  - play: Forest
  - resolve: all
  - attack: [Grizzly Bears]
  - expect: {Grizzly Bears: {pt: 3/2}, "Moraug, Fury of Akoum": {pt: 6/6}}
  - go_to: end_combat
  - go_to: begin_combat
  - expect: {stack: 0, Grizzly Bears: {tapped: true}, Bob: {life: 17}}
  - attack: ["Moraug, Fury of Akoum"]
  - go_to: main2
  - expect: {Bob: {life: 10}}
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: Two lands give Moraug two combats in a row, each with an untapping of its own
players:
  Alice: {battlefield: ["Moraug, Fury of Akoum", Exploration], hand: [2 Forest]}
  Bob: {life: 30}
script:
  - attack: ["Moraug, Fury of Akoum"]
  - go_to: main2
  - play: Forest
  - resolve: all
  - play: Forest
  - resolve: all
  - go_to: begin_combat
  - expect: {stack: 1}
  - attack: ["Moraug, Fury of Akoum"]
  - go_to: end_combat
  - go_to: begin_combat
  - expect: {stack: 1}
  - attack: ["Moraug, Fury of Akoum"]
  - go_to: end
  - expect: {Bob: {life: 6}}  # 7, 8 and 9

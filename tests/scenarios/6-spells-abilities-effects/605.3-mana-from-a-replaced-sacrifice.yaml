title: Treasures pay for a spell though they are exiled in place of dying
players:
  Alice: {battlefield: [{token: Treasure, count: 2}], hand: [Grizzly Bears]}
  Bob: {battlefield: [Rest in Peace]}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Alice: {battlefield: 1}, Grizzly Bears: {pt: 2/2}}
---
title: Lotus Petal pays though two effects would each exile it
players:
  Alice: {battlefield: [Lotus Petal], hand: [Shock]}
  Bob: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {Alice: {exile: {Lotus Petal: 1}}, stack: [Shock]}
---
title: Treasures that will be exiled pay for an attack
players:
  Alice: {battlefield: [Grizzly Bears, {token: Treasure, count: 2}]}
  Bob: {battlefield: [Propaganda, Rest in Peace]}
script:
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 18}, Alice: {battlefield: 1}}

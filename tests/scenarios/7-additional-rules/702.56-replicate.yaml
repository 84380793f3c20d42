title: Replicated copies are made even if the spell is countered
players:
  Alice: {battlefield: [3 Island], hand: [Gigadrowse]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, 2 Island], hand: [Counterspell]}
script:
  - {cast: Gigadrowse, targets: [Grizzly Bears], with: [replicate, replicate]}
  - {cast: Counterspell, targets: [Gigadrowse], by: Bob}
  - choose: no
  - choose: yes
  - choose: Hill Giant
  - resolve: all
  - expect: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}}
---
title: Replicate is answered with yes and no
players:
  Alice: {battlefield: [6 Island], hand: [Train of Thought]}
  Bob: {}
script:
  - cast: Train of Thought
  - choose: yes
  - choose: no
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Two replicates that are granted each copy for their own payments
players:
  Alice: {battlefield: [2 Djinn Illuminatus], mana: RRRR, hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - choose: 2
  - choose: 1
  - resolve: all
  - expect: {Bob: {life: 12}}

title: Casualty needs enough power, and its copy has the same X
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, 2 Wastes, 2 Swamp], hand: [Cut of the Profits]}
  Bob: {}
script:
  - {cast: Cut of the Profits, x: 2, with: casualty}
  - {choose: Grizzly Bears, refused: true}
  - resolve: all
  - expect: {Alice: {hand: 4, life: 16, graveyard: {Hill Giant: 1}}}
---
title: Of two casualties, only the one that is paid copies the spell
players:
  Alice: {battlefield: ["Silverquill, the Disputant", Grizzly Bears], mana: RR, hand: [Light 'Em Up]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Light 'Em Up, targets: [Craw Wurm]}
  - choose: no
  - choose: yes
  - choose: Grizzly Bears
  - expect: {stack: 2}

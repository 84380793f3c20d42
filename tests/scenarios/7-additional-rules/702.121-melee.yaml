title: Melee counts the opponents attacked
players:
  Alice: {battlefield: [Wings of the Guard, Grizzly Bears]}
  Bob: {}
  Carol: {}
script:
  - attack: {Wings of the Guard: Bob, Grizzly Bears: Carol}
  - resolve: all
  - expect: {Wings of the Guard: {pt: 3/3}, cites: ["702.121"]}
---
title: Melee does not count an opponent whose planeswalker alone is attacked
players:
  Alice: {battlefield: [Wings of the Guard, Grizzly Bears]}
  Bob: {}
  Carol: {battlefield: [Jace Beleren]}
script:
  - attack: {Wings of the Guard: Bob, Grizzly Bears: Jace Beleren}
  - resolve: all
  - expect: {Wings of the Guard: {pt: 2/2}}

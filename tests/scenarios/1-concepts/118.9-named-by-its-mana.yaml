title: Baleful Mastery lets an opponent draw only if its alternative cost was paid
players:
  Alice: {battlefield: [6 Swamp], hand: [2 Baleful Mastery]}
  Bob: {battlefield: [Grizzly Bears, Gray Ogre]}
  Carol: {}
script:
  - {cast: Baleful Mastery, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {anyone: {hand: 1}, Alice: {untapped: 2}}
  - {cast: Baleful Mastery, with: alternative, targets: [Gray Ogre]}
  - {choose: Carol}
  - resolve: all
  - expect: {Bob: {hand: 0, exile: 2}, Carol: {hand: 1}}
---
title: Baleful Mastery's cost counts as paid when it was increased, and for a copy
players:
  Alice: {battlefield: [3 Swamp, 3 Mountain], hand: [Baleful Mastery, Fork]}
  Bob: {battlefield: [Sphere of Resistance, Grizzly Bears, Gray Ogre]}
script:
  - {cast: Baleful Mastery, with: alternative, targets: [Grizzly Bears], pay: [Swamp, Swamp, Swamp]}
  - {cast: Fork, targets: [Baleful Mastery]}
  - {choose: yes}
  - {choose: Gray Ogre}
  - resolve: all
  - expect: {Bob: {hand: 2, exile: 2}}

title: 610.5 A spell keeps the offspring that it gained as it was cast
players:
  Alice: {battlefield: [{card: "Zinnia, Valley's Voice", as: bard}, 4 Forest], hand: [Runeclaw Bear]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Runeclaw Bear
  - choose: yes
  - {cast: Lightning Bolt, by: Bob, targets: [bard]}
  - resolve: all
  - expect: {Alice: {battlefield: {Runeclaw Bear: 2}, tapped: 4}}
---
title: 702.175a With no offspring cost paid, there is no token
players:
  Alice: {battlefield: [{card: "Zinnia, Valley's Voice", as: bard}, 4 Forest], hand: [Runeclaw Bear]}
  Bob: {}
script:
  - cast: Runeclaw Bear
  - resolve: all
  - expect: {Alice: {battlefield: {Runeclaw Bear: 1}, tapped: 2}}

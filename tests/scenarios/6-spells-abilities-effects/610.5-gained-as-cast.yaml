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
---
title: Offspring that is given to a spell is asked for by that name
players:
  Alice: {battlefield: ["Zinnia, Valley's Voice", 4 Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Grizzly Bears, with: offspring}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 2}}, "Zinnia, Valley's Voice": {pt: 2/3}}

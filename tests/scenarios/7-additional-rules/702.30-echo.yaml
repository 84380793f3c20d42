title: Echo is due once, and again for a new controller
players:
  Alice: {battlefield: [2 Mountain], hand: [Goblin Patrol]}
  Bob: {battlefield: [2 Wastes, 2 Island], hand: [Control Magic]}
script:
  - cast: Goblin Patrol
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - choose: yes
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {battlefield: {Goblin Patrol: 1}}}
  - go_to: {turn: 6, step: main1}
  - {cast: Control Magic, targets: [Goblin Patrol], by: Bob}
  - resolve: all
  - go_to: {turn: 8, step: main1}
  - expect: {Alice: {graveyard: {Goblin Patrol: 1}}}
---
title: 702.30a Echo is paid in the first upkeep only
players:
  Alice: {battlefield: [3 Mountain], hand: [Ghitu Slinger]}
  Bob: {}
script:
  - cast: Ghitu Slinger
  - resolve: all
  - choose: Bob
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - choose: yes
  - expect: {Alice: {tapped: 3}}
  - go_to: {turn: 5, step: upkeep}
  - expect: {stack: 0, Ghitu Slinger: {pt: 2/2}}
---
title: 702.30a Echo comes round again for a new controller
players:
  Alice: {hand: [Mind Control], mana: UUUUU}
  Bob: {battlefield: [Ghitu Slinger]}
script:
  - {cast: Mind Control, targets: [Ghitu Slinger]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {Bob: {graveyard: {Ghitu Slinger: 1}}}

title: Selvala's Stampede reveals nothing with no wild votes, and may use fewer than its free ones
players:
  Alice: {battlefield: [6 Forest], hand: ["Selvala's Stampede", Hill Giant], library: [Serra Angel]}
  Bob: {}
script:
  - cast: "Selvala's Stampede"
  - resolve: all
  - choose: {option: free}
  - {choose: {option: free}, by: Bob}
  - expect: {Alice: {battlefield: {Hill Giant: 1, Serra Angel: 0}}}
---
title: Elrond takes a creature from each voter for fellowship, and it can't attack its owner
players:
  Alice: {battlefield: [{card: Elrond of the White Council, entering: true}]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Raging Goblin]}
script:
  - resolve: all
  - choose: {option: aid}
  - {choose: {option: fellowship}, by: Bob}
  - {choose: {option: fellowship}, by: Carol}
  - expect: {Grizzly Bears: {controller: Alice, pt: 3/3}}
  - {attack: {Raging Goblin: Carol}, refused: true}
  - attack: {Raging Goblin: Bob}
---
title: Council Guardian gets protection from each color that ties
players:
  Alice: {battlefield: [{card: Council Guardian, entering: true}]}
  Bob: {battlefield: [Mountain, Island], hand: [Shock, Unsummon]}
script:
  - resolve: all
  - choose: {option: red}
  - {choose: {option: green}, by: Bob}
  - {cast: Shock, targets: [Council Guardian], by: Bob, refused: true}
  - {cast: Unsummon, targets: [Council Guardian], by: Bob}
---
title: Midnight Crusader Shuttle sends a stolen creature, even a defender, at its former controller
players:
  Alice: {battlefield: [Midnight Crusader Shuttle, Hill Giant]}
  Bob: {battlefield: [Wall of Swords]}
script:
  - activate: Midnight Crusader Shuttle
  - resolve: all
  - attack: [Midnight Crusader Shuttle]
  - resolve: all
  - {choose: {option: gain control}, by: Bob}
  - expect: {Wall of Swords: {controller: Alice, tapped: true, is: [attacking]}}
---
title: Last Night Together's extra combat is for its two creatures alone
players:
  Alice:
    battlefield: [3 Mountain, 2 Forest, Grizzly Bears, Hill Giant, Savannah Lions]
    hand: [Last Night Together]
  Bob: {}
script:
  - {cast: Last Night Together, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - {attack: [Savannah Lions], refused: true}
  - attack: [Grizzly Bears]
  - go_to: end_combat
  - attack: [Savannah Lions]

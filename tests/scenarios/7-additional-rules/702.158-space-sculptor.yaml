title: Each creature is given a sector, and may be kept from blocking outside it
players:
  Alice: {battlefield: [2 Plains, 2 Island, Hill Giant], hand: [Space Beleren]}
  Bob: {battlefield: [Grizzly Bears, Wall of Wood]}
script:
  - cast: Space Beleren
  - resolve: all
  - {choose: {option: beta}, by: Bob}
  - {choose: {option: gamma}, by: Bob}
  - choose: {option: gamma}
  - {activate: Space Beleren, ability: 1}
  - resolve: all
  - attack: [Hill Giant]
  - {block: {Grizzly Bears: Hill Giant}, refused: true}
  - block: {Wall of Wood: Hill Giant}
---
title: Sectors outlast the sculptor while its ability waits, and are then forgotten
players:
  Alice: {battlefield: [4 Plains, 4 Island], hand: [2 Space Beleren, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant, Wall of Wood, Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Space Beleren, pay: [Plains, Plains, Island, Island]}
  - resolve: all
  - {choose: {option: beta}, by: Bob}
  - {choose: {option: gamma}, by: Bob}
  - {activate: Space Beleren, ability: 2}
  - {cast: Lightning Bolt, by: Bob, targets: [Space Beleren]}
  - resolve: all
  - choose: {option: beta}
  - expect: {Hill Giant: {pt: 4/4}, Wall of Wood: {pt: 0/3}}
  - cast: Space Beleren
  - resolve: all
  - {choose: {option: alpha}, by: Bob}
  - {choose: {option: beta}, by: Bob}
  - {activate: Space Beleren, ability: 2}
  - resolve: all
  - choose: {option: beta}
  - expect: {Hill Giant: {pt: 4/4}, Wall of Wood: {pt: 1/4}}

title: 404.3 (1) The owner arranges cards that die together
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Wrath of God, Shallow Grave], mana: WWWWBB}
  Bob: {}
script:
  - {cast: Wrath of God}
  - resolve: all
  - choose: {order: [Hill Giant, Grizzly Bears]}
  - cast: Shallow Grave
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1, Hill Giant: 0}}, cites: ["404.3"]}
---
title: 404.3 (2) And cards that another player mills
players:
  Alice: {hand: [Tome Scour], mana: U}
  Bob: {battlefield: [2 Swamp], hand: [Shallow Grave], library: [Grizzly Bears, Hill Giant, 3 Island]}
script:
  - {cast: Tome Scour, targets: [Bob]}
  - resolve: all
  - {choose: {order: [Hill Giant, Grizzly Bears]}, by: Bob}
  - {cast: Shallow Grave, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Grizzly Bears: 1, Hill Giant: 0}}}

title: Under Winter Orb one land of the player's choice untaps, with all that is not a land
players:
  Alice: {battlefield: [Winter Orb]}
  Bob:
    battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}, {card: Sol Ring, tapped: true}]
script:
  - go_to: {turn: 2, step: main1}
  - {choose: Island, by: Bob}
  - expect: {Bob: {tapped: {Forest: 1, Island: 0, Sol Ring: 0}}, cites: ["502.3"]}
---
title: A land creature uses up the allowance of both Winter Orb and Smoke
players:
  Alice: {battlefield: [Winter Orb, Smoke]}
  Bob:
    battlefield:
      - {card: Forest, tapped: true}
      - {card: Dryad Arbor, tapped: true}
      - {card: Grizzly Bears, tapped: true}
script:
  - go_to: {turn: 2, step: main1}
  - {choose: Dryad Arbor, by: Bob}
  - expect: {Bob: {tapped: {Forest: 1, Grizzly Bears: 1, Dryad Arbor: 0}}}
---
title: A tapped Winter Orb untaps with all its controller's lands
players:
  Alice: {}
  Bob: {battlefield: [{card: Winter Orb, tapped: true}, {card: Forest, count: 3, tapped: true}]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {tapped: 0}}

title: Awaken adds a target, without which the whole spell fails
players:
  Alice: {battlefield: [Forest, 10 Wastes, 2 Island], hand: [2 Coastal Discovery]}
  Bob: {battlefield: [2 Island], hand: [Boomerang]}
script:
  - {cast: Coastal Discovery, targets: [Forest], with: awaken}
  - {cast: Boomerang, targets: [Forest], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 2}}
  - {cast: Coastal Discovery, targets: [Island], with: awaken}
  - resolve: all
  - expect: {Island: {pt: 4/4, has: haste, is: land}, Alice: {hand: 3}}
---
title: A spell cast without awaken has no land as a target
cards:
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Forest], mana: UUUU, hand: [Coastal Discovery, Quick Ruin]}
  Bob: {}
script:
  - {cast: Coastal Discovery, targets: []}
  - {cast: Quick Ruin, targets: [Forest]}
  - resolve: all
  - expect: {Alice: {hand: 2}}

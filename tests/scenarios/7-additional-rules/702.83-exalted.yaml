title: Exalted counts declared attackers only
players:
  Alice: {battlefield: [2 Sigiled Behemoth, Hanweir Garrison]}
  Bob: {}
script:
  - attack: [Hanweir Garrison]
  - resolve: all
  - expect: {Hanweir Garrison: {pt: 4/5}}
---
title: Exalted does not trigger for two attackers, though one is then gone
cards:
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Sigiled Behemoth, Grizzly Bears], hand: [Quick Ruin]}
  Bob: {}
script:
  - attack: [Sigiled Behemoth, Grizzly Bears]
  - expect: {stack: 0}
  - {cast: Quick Ruin, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Sigiled Behemoth: {pt: 5/4}}

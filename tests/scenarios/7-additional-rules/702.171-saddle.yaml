title: Saddling lasts a turn, and only the first time triggers
players:
  Alice:
    battlefield: [Stubborn Burrowfiend, 2 Grizzly Bears]
    library: [2 Llanowar Elves, 2 Llanowar Elves]
  Bob: {}
script:
  - activate: Stubborn Burrowfiend
  - choose: [Grizzly Bears]
  - resolve: all
  - activate: Stubborn Burrowfiend
  - choose: [Grizzly Bears]
  - resolve: all
  - expect: {Stubborn Burrowfiend: {pt: 4/4, is: saddled}}
  - go_to: {turn: 2, step: main1}
  - expect: {Stubborn Burrowfiend: {is_not: saddled}}
---
title: A saddled attacker turns the loss on the opponents
players:
  Alice: {battlefield: [Caustic Bronco, Craw Wurm], library: [Hill Giant]}
  Bob: {}
script:
  - activate: Caustic Bronco
  - resolve: all
  - attack: [Caustic Bronco]
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 16}}
---
title: The creature that saddled it this turn, as though with more power (702.171)
players:
  Alice: {battlefield: [Giant Beaver, Hill Giant, Cloudspire Captain]}
  Bob: {}
script:
  - activate: Giant Beaver
  - choose: [Cloudspire Captain]
  - resolve: all
  - attack: [Giant Beaver]
  - resolve: all
  - expect: {Cloudspire Captain: {pt: 3/4}, Hill Giant: {pt: 3/3}}

title: The same counters are put on as were put, and not all that the creature has
players:
  Alice: {battlefield: ["Captain Marvel, Apex Avenger", Powerful Broker, {card: Grizzly Bears, counters: {+1/+1: 3, flying: 1}}]}
  Bob: {}
script:
  - {activate: Powerful Broker, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {"Captain Marvel, Apex Avenger": {counters: {+1/+1: 1, flying: 1}}}
---
title: Of five counters of a kind, the other creature gets one
players:
  Alice: {battlefield: ["Aragorn, Company Leader", Grizzly Bears, 4 Forest], hand: [Increasing Savagery]}
  Bob: {}
script:
  - {cast: Increasing Savagery, targets: ["Aragorn, Company Leader"]}
  - resolve: all
  - choose: Grizzly Bears
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}}}
---
title: It was the second spell, whatever has been cast since
players:
  Alice: {battlefield: [2 Plains, 2 Mountain], hand: [2 Shock, 2 Codespell Cleric]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - cast: Codespell Cleric
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Codespell Cleric: {pt: 2/2}}
  - cast: Codespell Cleric
  - resolve: 1
  - expect: {stack: 0}
---
title: It gains haste for the creature that it exploited
players:
  Alice: {battlefield: [5 Swamp, Grizzly Bears], hand: [Silumgar Scavenger]}
  Bob: {}
script:
  - cast: Silumgar Scavenger
  - resolve: all
  - choose: yes
  - choose: Grizzly Bears
  - expect: {Silumgar Scavenger: {pt: 3/4, has: haste}}
---
title: A discarded card that is exiled with a counter may be played
players:
  Alice: {battlefield: ["Tinybones, Bauble Burglar", 6 Swamp]}
  Bob: {hand: [Grizzly Bears]}
script:
  - activate: "Tinybones, Bauble Burglar"
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}}
---
title: Two cards are drawn in place of one for a creature card
players:
  Alice: {battlefield: ["Lukka, Wayward Bonder"], hand: [Grizzly Bears]}
  Bob: {}
script:
  - {activate: "Lukka, Wayward Bonder", ability: "+1"}
  - resolve: all
  - expect: {Alice: {hand: 2}}

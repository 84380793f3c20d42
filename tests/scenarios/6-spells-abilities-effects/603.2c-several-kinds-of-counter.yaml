title: One or more counters is one event, whatever their kinds
players:
  Alice: {battlefield: [{card: The Great Goblin, counters: {"+1/+1": 1, flying: 1}}, 3 Island], hand: [Steady Progress]}
  Bob: {}
script:
  - cast: Steady Progress
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Two kinds of counter from one instruction are one event, of that many
cards:
  - {name: Double Gift, cost: "{0}", type: Instant, text: "Put two +1/+1 counters and a flying counter on target creature."}
players:
  Alice: {battlefield: [All Will Be One, Grizzly Bears], hand: [Double Gift]}
  Bob: {}
script:
  - {cast: Double Gift, targets: [Grizzly Bears]}
  - resolve: 1
  - choose: Bob
  - expect: {stack: 1}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Two kinds of counter at once are the first time this turn
players:
  Alice: {battlefield: [Danny Pink, {card: Grizzly Bears, counters: {+1/+1: 1, flying: 1}}, 3 Island], hand: [Steady Progress]}
  Bob: {}
script:
  - cast: Steady Progress
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Counters on two permanents are two occurrences
players:
  Alice: {battlefield: [Generous Patron, 3 Island], hand: [Steady Progress]}
  Bob: {battlefield: [{card: Grizzly Bears, count: 2, counters: {+1/+1: 1, flying: 1}}]}
script:
  - cast: Steady Progress
  - resolve: all
  - expect: {Alice: {hand: 3}}

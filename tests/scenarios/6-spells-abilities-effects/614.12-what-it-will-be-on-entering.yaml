title: "614.12: an impending permanent that has got its time counters does not enter as a creature"
players:
  Alice: {hand: [Overlord of the Mistmoors], mana: WWWW}
  Bob: {battlefield: [Imposing Sovereign]}
script:
  - {cast: Overlord of the Mistmoors, with: impending}
  - resolve: all
  - choose: {order: [Overlord of the Mistmoors, Imposing Sovereign]}
  - expect: {Overlord of the Mistmoors: {tapped: false, is_not: [Creature]}}
---
title: "614.12: if the other effect is applied first, it is still a creature"
players:
  Alice: {hand: [Overlord of the Mistmoors], mana: WWWW}
  Bob: {battlefield: [Imposing Sovereign]}
script:
  - {cast: Overlord of the Mistmoors, with: impending}
  - resolve: all
  - choose: {order: [Imposing Sovereign]}
  - expect: {Overlord of the Mistmoors: {tapped: true}}
---
title: "614.12: what would have no daybound does not enter transformed"
daytime: night
players:
  Alice: {hand: [Reckless Stormseeker], mana: RRR}
  Bob: {battlefield: [Humility]}
script:
  - cast: Reckless Stormseeker
  - resolve: all
  - expect: {Alice: {battlefield: {Reckless Stormseeker: 1}}}
---
title: "614.12: a God that will be no creature doesn't have its counters doubled"
players:
  Alice: {battlefield: [Branching Evolution], hand: [Prison Break], graveyard: ["Heliod, God of the Sun"], mana: BBBBB}
  Bob: {}
script:
  - {cast: Prison Break, targets: ["Heliod, God of the Sun"]}
  - resolve: all
  - expect: {"Heliod, God of the Sun": {counters: {+1/+1: 1}}}
---
title: "614.12: an artifact that will be a creature has its counters doubled"
players:
  Alice: {battlefield: [Branching Evolution, March of the Machines, Chrome Host Seedshark], hand: [Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Incubator: {counters: {+1/+1: 2}}}

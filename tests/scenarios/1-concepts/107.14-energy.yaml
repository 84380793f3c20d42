title: Paying no energy still destroys tokens
players:
  Alice: {battlefield: [Ornithopter, Sol Ring, Wastes, 2 Plains], hand: [Wrath of the Skies]}
  Bob: {battlefield: [{token: Treasure}]}
script:
  - {cast: Wrath of the Skies, x: 1}
  - choose: no
  - resolve: all
  - expect: {Alice: {graveyard: {Ornithopter: 1, Sol Ring: 0}, counters: {energy: 1}}, Bob: {battlefield: 0}}
---
title: Energy may be kept
players:
  Alice: {battlefield: [Mountain], hand: [Galvanic Discharge]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Galvanic Discharge, targets: [Grizzly Bears]}
  - choose: yes
  - choose: 2
  - resolve: all
  - expect: {Alice: {counters: {energy: 1}}, Bob: {graveyard: 1}}
---
title: Three energy make an Angel for good
players:
  Alice: {battlefield: [Guide of Souls], counters: {energy: 3}}
  Bob: {}
script:
  - attack: [Guide of Souls]
  - choose: yes
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Guide of Souls: {pt: 3/4, has: flying, is: [Angel, Cleric]}}
---
title: The prison lasts as long as the energy
players:
  Alice: {battlefield: [Plains], hand: [Static Prison]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Static Prison
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - choose: yes
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - choose: yes
  - resolve: all
  - go_to: {turn: 7, step: main1}
  - resolve: all
  - expect: {Bob: {battlefield: {Grizzly Bears: 1}}}
---
title: The card is cast for energy
players:
  Alice: {battlefield: [Wastes, Mountain], hand: [Amped Raptor], library: [Forest, Grizzly Bears]}
  Bob: {}
script:
  - cast: Amped Raptor
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}, counters: {energy: 0}, exile: 1}}
---
title: A card too dear stays exiled
players:
  Alice: {battlefield: [Wastes, Mountain], hand: [Amped Raptor], library: [Hill Giant]}
  Bob: {}
script:
  - cast: Amped Raptor
  - resolve: all
  - expect: {Alice: {counters: {energy: 2}, exile: 1}}
---
title: Energy that can't be paid sends the creature back, with one more energy
players:
  Alice: {battlefield: [Forest], hand: [Greenbelt Rampager]}
  Bob: {}
script:
  - cast: Greenbelt Rampager
  - resolve: all
  - expect: {Alice: {hand: 1, counters: {energy: 1}}}

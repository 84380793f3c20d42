title: All that untaps in the untap step is counted at once
players:
  Alice: {battlefield: [The Millennium Calendar, {card: Forest, count: 3, tapped: true}]}
  Bob: {battlefield: [{card: Island, tapped: true}]}
script:
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 1}
  - resolve: all
  - expect: {The Millennium Calendar: {counters: {time: 3}}}
---
title: The player who attacks gets two rad counters for each attacker
players:
  Alice: {battlefield: [2 Grizzly Bears]}
  Bob: {battlefield: [Struggle for Project Purity]}
script:
  - {choose: {option: Enclave}, by: Bob}
  - attack: [Grizzly Bears, Grizzly Bears]
  - resolve: all
  - expect: {Alice: {counters: {rad: 4}}, Bob: {counters: {rad: 0}}}
---
title: That many counters are as many as the creature died with
players:
  Alice:
    battlefield: [3 Swamp, {card: "Reyhan, Last of the Abzan", counters: {+1/+1: 3}}, {card: Grizzly Bears, counters: {+1/+1: 2, oil: 1}}]
    hand: [Murder]
  Bob: {}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {"Reyhan, Last of the Abzan": {pt: 5/5}}
---
title: Three attackers trigger it once, and only the first loss of life in a turn does
players:
  Alice: {battlefield: [3 Grizzly Bears, Mountain], hand: [Shock]}
  Bob: {battlefield: [{card: Argent Dais, counters: {oil: 0}}, "Valgavoth, Harrower of Souls"]}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - attack: [Grizzly Bears, Grizzly Bears, Grizzly Bears]
  - resolve: all
  - expect: {Argent Dais: {counters: {oil: 1}}, "Valgavoth, Harrower of Souls": {pt: 5/5}}
---
title: The target is chosen first, and its mana value is the energy to pay
players:
  Alice: {battlefield: [3 Swamp, Behemoth of Vault 0], counters: {energy: 5}, hand: [Murder]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Murder, targets: [Behemoth of Vault 0]}
  - resolve: all
  - choose: Hill Giant
  - choose: yes
  - expect: {Alice: {counters: {energy: 1}}, Bob: {battlefield: 0}}
---
title: The counters are as many as the life that was paid
players:
  Alice: {battlefield: ["Madame Null, Power Broker", 4 Mountain], hand: [Hill Giant]}
  Bob: {}
script:
  - cast: Hill Giant
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 17}, Hill Giant: {pt: 6/6}}
---
title: It gets a counter for each keyword that the other has and it lacks
players:
  Alice: {battlefield: [{card: Super-Adaptoid, counters: {flying: 1}}, Serra Angel]}
  Bob: {}
script:
  - attack: [Super-Adaptoid]
  - resolve: all
  - expect: {Super-Adaptoid: {counters: {flying: 1, vigilance: 1, haste: 0}}}
---
title: Only the counters that were really removed give rad counters
players:
  Alice: {battlefield: [Mountain, {card: Bloatfly Swarm, counters: {+1/+1: 2}}], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Bloatfly Swarm]}
  - resolve: all
  - expect: {Alice: {counters: {rad: 2}}, Bob: {counters: {rad: 2}}}

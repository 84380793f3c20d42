title: The Temple counts down as it makes mana
players:
  Alice: {battlefield: [Ojer Pakpatiq, Deepest Epoch, Mountain], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Ojer Pakpatiq, Deepest Epoch]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - choose: no
  - resolve: all
  - {activate: Temple of Cyclical Time, ability: 1}
  - expect: {Temple of Cyclical Time: {counters: {time: 2}}, Alice: {mana: U}}
---
title: Counters are shared out on resolution
format: commander
players:
  Alice: {battlefield: [6 Forest, {card: "Isamaru, Hound of Konda", commander: true}], hand: [Stumpsquall Hydra]}
  Bob: {}
script:
  - {cast: Stumpsquall Hydra, x: 3}
  - choose: {divide: {Stumpsquall Hydra: 1, "Isamaru, Hound of Konda": 2}}
  - resolve: all
  - expect: {Stumpsquall Hydra: {pt: 2/2}, "Isamaru, Hound of Konda": {pt: 4/4}}
---
title: What can't have counters enters without them
players:
  Alice: {battlefield: [3 Wastes, Tatterkite, "Mikaeus, the Unhallowed", Ashnod's Altar]}
  Bob: {}
script:
  - activate: Ashnod's Altar
  - choose: Tatterkite
  - resolve: all
  - expect: {Tatterkite: {counters: {+1/+1: 0}}}
---
title: The counters that players get are put by the effect's controller
players:
  Alice: {battlefield: [3 Swamp, "Vorinclex, Monstrous Raider"], hand: [Ichor Rats]}
  Bob: {}
script:
  - cast: Ichor Rats
  - resolve: all
  - expect: {Bob: {counters: {poison: 2}}}
---
title: An ability triggers for each counter that is put on
players:
  Alice: {battlefield: [Flourishing Defenses], hand: [Blight Rot], mana: BBB}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Blight Rot, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: {Alice: {battlefield: 5}}
---
title: A creature that dies passes on the counters that it had (122.8)
players:
  Alice: {battlefield: [{card: Dockworker Drone, counters: {+1/+1: 1, flying: 1}}, Grizzly Bears], hand: [Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [Dockworker Drone]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3, has: [flying]}}
---
title: Any number of counters of a kind are moved (122.5)
start: upkeep
players:
  Alice: {battlefield: [{card: Scrounging Bandar, counters: {+1/+1: 3, charge: 1}}, Memnite]}
  Bob: {}
script:
  - choose: 2
  - resolve: all
  - expect: {Scrounging Bandar: {counters: {+1/+1: 1, charge: 1}}, Memnite: {pt: 3/3}}
---
title: Up to five counters are removed
players:
  Alice: {hand: [Render Inert], mana: BBB}
  Bob: {battlefield: [{card: Memnite, counters: {+1/+1: 7}}]}
script:
  - {cast: Render Inert, targets: [Memnite]}
  - choose: 4
  - resolve: all
  - expect: {Memnite: {pt: 4/4}}
---
title: No counters are put on it
players:
  Alice: {battlefield: [Melira's Keepers], hand: [Battlegrowth], mana: G}
  Bob: {}
script:
  - {cast: Battlegrowth, targets: [Melira's Keepers]}
  - resolve: all
  - expect: {Melira's Keepers: {pt: 4/4}}
---
title: Kinds of counter are counted once each
players:
  Alice: {battlefield: ["Perrie, the Pulverizer", {card: Memnite, counters: {charge: 3, flying: 1}}, {card: Wastes, counters: {charge: 1}}]}
  Bob: {}
script:
  - attack: ["Perrie, the Pulverizer"]
  - choose: Memnite
  - resolve: all
  - expect: {Memnite: {pt: 3/3}}
---
title: Stun and shield counters
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
players:
  Alice: {battlefield: [{card: Cub, tapped: true, counters: {stun: 1}}, {card: Ox, counters: {shield: 2}}], hand: [Slay, Zap]}
  Bob: {}
script:
  - {cast: Slay, targets: [Ox]}
  - {cast: Zap, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {damage: 0, counters: {shield: 0}}}
  - go_to: {turn: 3, step: main1}
  - expect: {Cub: {tapped: true, counters: {stun: 0}}}

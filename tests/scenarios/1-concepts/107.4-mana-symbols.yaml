title: 107.4e (1) Two hybrid symbols take any mix of their colors, and no other
players:
  Alice: {battlefield: [2 Forest, 2 Plains, Island], hand: [Selesnya Guildmage]}
  Bob: {}
script:
  - {cast: Selesnya Guildmage, pay: [Forest, Forest], dry_run: true}
  - {cast: Selesnya Guildmage, pay: [Forest, Plains], dry_run: true}
  - {cast: Selesnya Guildmage, pay: [Plains, Plains], dry_run: true}
  - {cast: Selesnya Guildmage, pay: [Plains, Island], refused: "118.3"}
---
title: 107.4f (1) Each Phyrexian symbol takes its color or 2 life
cards:
  - name: Oil Squire
    cost: "{W/P}{W/P}"
    type: Creature — Phyrexian Soldier
    pt: 1/1
players:
  Alice: {battlefield: [3 Plains], hand: [3 Oil Squire]}
  Bob: {}
script:
  - {cast: Oil Squire, pay: [Plains, Plains]}
  - resolve: all
  - expect: {Alice: {life: 20, tapped: 2}}
  - {cast: Oil Squire, pay: [Plains, life]}
  - resolve: all
  - expect: {Alice: {life: 18, tapped: 3}}
  - {cast: Oil Squire, pay: [life, life]}
  - resolve: all
  - expect: {Alice: {life: 14, battlefield: {Oil Squire: 3}}}
---
title: Phyrexian symbols can't be paid with life that a player lacks
players:
  Alice: {battlefield: [Wastes], hand: [Dismember], life: 3}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Dismember, targets: [Grizzly Bears], refused: true}
---
title: A snow symbol needs a snow source
players:
  Alice: {battlefield: [Forest], hand: [Arcum's Astrolabe, Snow-Covered Forest]}
  Bob: {}
script:
  - {cast: Arcum's Astrolabe, refused: true}
  - play: Snow-Covered Forest
  - cast: Arcum's Astrolabe
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A snow creature's colorless mana pays a snow symbol
players:
  Alice: {battlefield: [Boreal Druid], hand: [Arcum's Astrolabe]}
  Bob: {}
script:
  - cast: Arcum's Astrolabe
  - resolve: all
  - expect: {Alice: {battlefield: {Arcum's Astrolabe: 1}}}
---
title: A Phyrexian symbol may take a player's last life
players:
  Alice: {hand: [Gut Shot], life: 2}
  Bob: {}
script:
  - {cast: Gut Shot, targets: [Bob]}
  - expect: {winner: Bob}
---
title: Hybrid, two-generic hybrid, colorless and snow symbols
cards:
  - {name: Mixed, cost: "{G/U}{2/W}{C}", type: Instant, text: You gain 1 life.}
  - {name: Chill, cost: "{S}", type: Instant, text: You gain 1 life.}
  - {name: Drift, type: Snow Land, text: "{T}: Add {R}."}
players:
  Alice: {battlefield: [Island, 2 Swamp, Wastes, Drift], hand: [Mixed, Chill]}
  Bob: {}
script:
  - {cast: Mixed, pay: [Island, Swamp, Swamp, Drift], refused: true}
  - {cast: Chill, pay: [Island], refused: true}
  - cast: Chill
  - cast: Mixed
  - expect: {Alice: {untapped: 0}}

title: Doubling a negative power makes it more negative
players:
  Alice:
    battlefield: [Mightform Harmonizer, Grizzly Bears, 2 Wastes, Island, Forest]
    hand: [Befuddle, Forest, Giant Growth]
  Bob: {}
script:
  - {cast: Befuddle, targets: [Grizzly Bears]}
  - resolve: all
  - play: Forest
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: -1/5}}
---
title: Doubling adds what the creature has, on top of a later base
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Double target creature's power and toughness until end of turn.
      {0}: Target creature has base power and toughness 0/1 until end of turn.
players:
  Alice: {battlefield: [Workbench, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/3}}
---
title: Doubling a life total is gaining life
players:
  Alice: {battlefield: [Rhox Faithmender], life: 7, hand: [Beacon of Immortality], mana: WWWWWW}
  Bob: {}
script:
  - {cast: Beacon of Immortality, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: Doubling counters puts that many more on
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Double the number of +1/+1 counters on target creature.
players:
  Alice: {battlefield: [Workbench, Hardened Scales, {card: Grizzly Bears, counters: {+1/+1: 2}}]}
  Bob: {}
script:
  - {activate: Workbench, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 7/7}}
---
title: Doubled damage is one event of twice as much
players:
  Alice: {battlefield: [Furnace of Rath], hand: [Shock], mana: R}
  Bob: {battlefield: [Urza's Armor]}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {choose: {order: [Furnace of Rath, Urza's Armor]}, by: Bob}
  - expect: {Bob: {life: 17}}
---
title: Each type of unspent mana is doubled
cards:
  - {name: Swell, cost: "{0}", type: Instant, text: "Double the amount of each type of unspent mana you have."}
players:
  Alice: {mana: GGC, hand: [Swell]}
  Bob: {}
script:
  - cast: Swell
  - resolve: all
  - expect: {Alice: {mana: GGGGCC}}

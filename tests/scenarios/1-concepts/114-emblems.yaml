title: An emblem is controlled by the player who gets it
players:
  Alice: {battlefield: [{card: Ob Nixilis Reignited, counters: {loyalty: 8}}]}
  Bob: {}
script:
  - {activate: Ob Nixilis Reignited, ability: 3, targets: [Bob]}
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {life: 20}, Bob: {life: 18}}
---
title: The emblem animates an artifact for good
players:
  Alice: {battlefield: [{card: Tezzeret, Cruel Captain, counters: {loyalty: 7}}, Sol Ring]}
  Bob: {}
script:
  - {activate: Tezzeret, Cruel Captain, ability: 3}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Sol Ring: {pt: 3/3, is: Robot}}
---
title: An emblem is a colorless source
players:
  Alice: {battlefield: [Mountain, {card: "Chandra, Dressed to Kill", counters: {loyalty: 7}}], hand: [Shock]}
  Bob: {battlefield: [Silver Knight]}
script:
  - {activate: "Chandra, Dressed to Kill", ability: 3}
  - resolve: all
  - {cast: Shock, targets: [Bob], from: hand}
  - choose: Silver Knight
  - resolve: all
  - expect: {Silver Knight: {damage: 1}}
---
title: The emblem outlasts Tibalt
players:
  Alice: {battlefield: [7 Wastes, Swamp, 2 Mountain], hand: [Valki, God of Lies, Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Tibalt, Cosmic Impostor
  - resolve: all
  - {activate: Tibalt, Cosmic Impostor, targets: [Grizzly Bears], ability: 2}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Tibalt, Cosmic Impostor]}
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}}
---
title: The emblem gives storm
players:
  Alice:
    battlefield: [{card: Ral, Crackling Wit, counters: {loyalty: 10}}, 2 Mountain]
    hand: [2 Shock]
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: Ral, Crackling Wit, ability: 3}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 14}}
---
title: An emblem lasts
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Legacy, cost: "{0}", type: Sorcery, text: "You get an emblem with \"Creatures you control get +2/+1.\""}
players:
  Alice: {battlefield: [Cub], hand: [Legacy]}
  Bob: {}
script:
  - cast: Legacy
  - go_to: {turn: 3, step: main1}
  - expect: {Cub: {pt: 4/3}}

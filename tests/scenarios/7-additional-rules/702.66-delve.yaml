title: Delve pays toward a minimum cost
players:
  Alice: {battlefield: [Trinisphere, Island], hand: [Treasure Cruise], graveyard: [7 Wastes]}
  Bob: {}
script:
  - cast: Treasure Cruise
  - resolve: all
  - expect: {Alice: {exile: 7, hand: 3}}
---
title: Delve never pays a colored symbol
players:
  Alice: {hand: [Treasure Cruise], graveyard: [9 Island]}
  Bob: {}
script:
  - {cast: Treasure Cruise, refused: true}
---
title: Delved spells grow it, and an earlier one too
players:
  Alice:
    battlefield: [{card: Murktide Regent, as: old}, 2 Island]
    hand: [{card: Murktide Regent, as: fresh}]
    graveyard: [Lightning Bolt, Divination, 3 Forest]
  Bob: {}
script:
  - cast: Murktide Regent
  - resolve: all
  - expect: {old: {counters: {+1/+1: 2}}, fresh: {counters: {+1/+1: 2}}}
---
title: Delve pays for an increase
players:
  Alice: {battlefield: [2 Island], hand: [Dig Through Time], graveyard: [7 Forest]}
  Bob: {battlefield: [Thalia, Guardian of Thraben]}
script:
  - cast: Dig Through Time
  - resolve: all
  - expect: {Alice: {exile: 7}}
---
title: A spell cast from a graveyard can't delve itself
players:
  Alice:
    battlefield: [3 Wastes, Island, Mountain]
    hand: [Past in Flames]
    graveyard: [Treasure Cruise, 5 Forest]
  Bob: {}
script:
  - cast: Past in Flames
  - resolve: all
  - {cast: Treasure Cruise, with: flashback, refused: true}
---
title: Delve pays only generic mana
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Dredge Up, cost: "{2}{U}", type: Sorcery, text: "Delve\nYou gain 5 life."}
players:
  Alice: {battlefield: [Island], hand: [2 Dredge Up], graveyard: [6 Cub]}
  Bob: {}
script:
  - cast: Dredge Up
  - resolve: all
  - expect: {Alice: {exile: 2}}
  - {cast: Dredge Up, refused: true}
---
title: 702.66a The cards are exiled together
players:
  Alice: {battlefield: [Soul Enervation, Island], graveyard: [7 Grizzly Bears],
    hand: [Treasure Cruise]}
  Bob: {}
script:
  - cast: Treasure Cruise
  - resolve: all
  - expect: {Bob: {life: 19}, Alice: {exile: 7}}

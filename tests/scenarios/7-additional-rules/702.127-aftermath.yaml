title: An effect may cast the aftermath half from a graveyard
players:
  Alice: {battlefield: [5 Wastes, 2 Island], hand: [Diluvian Primordial]}
  Bob: {graveyard: [Mouth // Feed]}
script:
  - cast: Diluvian Primordial
  - choose: {option: Feed}
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {exile: 1}}
---
title: Aftermath is cast only from a graveyard, and is then exiled even if countered
players:
  Alice: {battlefield: [3 Wastes, 2 Swamp, Mountain], hand: [Cut // Ribbons]}
  Bob: {battlefield: [Grizzly Bears, 2 Island], hand: [Counterspell]}
script:
  - {cast: Ribbons, x: 2, refused: true}
  - {cast: Cut, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cut, targets: [Grizzly Bears], refused: true}
  - {cast: Ribbons, x: 2}
  - {cast: Counterspell, targets: [Ribbons], by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 1, graveyard: 0}, Bob: {life: 20}}

title: "700.13: casting a prepared spell is a crime"
players:
  Alice: {battlefield: ["Magda, the Hoardmaster", {card: Emeritus of Truce, marked: {prepared: true}}], mana: W}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Swords to Plowshares, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1}}}
---
title: "700.13: casting a copy of a card is a crime"
players:
  Alice: {battlefield: ["Magda, the Hoardmaster"], hand: [Isochron Scepter, Duress, Opt, Shock], mana: RRRR}
  Bob: {}
script:
  - cast: Isochron Scepter
  - resolve: all
  - choose: Shock
  - activate: Isochron Scepter
  - resolve: all
  - choose: Bob
  - expect: {Bob: {life: 18}, Alice: {battlefield: {Treasure: 1}}}
---
title: "700.13: copying a spell is no crime"
players:
  Alice: {battlefield: ["Magda, the Hoardmaster"], hand: [Shock, Twincast], mana: RUU}
  Bob: {}
script:
  - {cast: Shock, targets: [Alice]}
  - {cast: Twincast, targets: [Shock]}
  - resolve: all
  - choose: Bob
  - expect: {Bob: {life: 18}, Alice: {battlefield: 1}}

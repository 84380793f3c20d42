title: An overloaded spell has no targets
players:
  Alice: {battlefield: [6 Wastes, Island], hand: [Cyclonic Rift]}
  Bob: {battlefield: [Gladecover Scout, Sol Ring, Forest]}
script:
  - {cast: Cyclonic Rift, with: overload}
  - resolve: all
  - expect: {Bob: {hand: 2}}
---
title: An overloaded or cleaved spell has its changed text, and so has a copy
cards:
  - {name: Quick Fork, cost: "{0}", type: Instant, text: "Copy target spell."}
players:
  Alice: {mana: RRWWWWWW, hand: [Electrickery, 2 Quick Fork, Fierce Retribution]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {cast: Electrickery, with: overload}
  - {cast: Quick Fork, targets: [Electrickery]}
  - resolve: all
  - expect: {Craw Wurm: {damage: 2}}
  - {cast: Fierce Retribution, targets: [Craw Wurm], with: cleave}
  - {cast: Quick Fork, targets: [Fierce Retribution]}
  - resolve: 2
  - expect: {Bob: {graveyard: 2}, stack: 1}

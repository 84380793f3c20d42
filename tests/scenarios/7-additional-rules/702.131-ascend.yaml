title: The city's blessing outlasts the tenth permanent
players:
  Alice: {battlefield: [Dusk Charger, Grizzly Bears, 6 Wastes, Mountain], hand: [Forest, Shock]}
  Bob: {}
script:
  - expect: {Dusk Charger: {pt: 3/3}}
  - play: Forest
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Dusk Charger: {pt: 5/5}}
---
title: The new Cat can be the tenth permanent, and is then copied
players:
  Alice: {battlefield: [Ocelot Pride, 8 Wastes]}
  Bob: {}
script:
  - attack: [Ocelot Pride]
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Cat Token: 2}}}

title: An attack trigger sees what attacking creatures have
players:
  Alice: {battlefield: [J. Jonah Jameson, Gruul War Chant, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 1}}}
---
title: An attack trigger sees the power that attacking gives
cards:
  - {name: Drum Caller, cost: "{2}", type: Artifact, text: "Whenever a creature you control with power 3 or greater attacks, you gain 3 life."}
players:
  Alice: {battlefield: [Drum Caller, Orcish Oriflamme, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {Alice: {life: 23}}
---
title: An attack trigger that only attacking creatures have triggers
cards:
  - {name: War Hymnal, cost: "{2}", type: Artifact, text: "Attacking creatures you control have \"Whenever this creature attacks, you gain 1 life.\""}
players:
  Alice: {battlefield: [War Hymnal, Serra Angel, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Serra Angel, Grizzly Bears]
  - resolve: all
  - expect: {Alice: {life: 22}}

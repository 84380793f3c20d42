title: An ability given to a spell applies as it enters
players:
  Alice: {battlefield: [Solar Array, Island], hand: [Mind Stone]}
  Bob: {}
script:
  - activate: Solar Array
  - choose: red
  - cast: Mind Stone
  - resolve: all
  - expect: {Mind Stone: {counters: {charge: 2}}}
---
title: Bloodthirst that a spell gains applies as it enters
cards:
  - {name: Rabble Drum, cost: "{2}", type: Artifact, text: "Whenever you cast a creature spell, that spell gains bloodthirst 2."}
players:
  Alice: {battlefield: [Rabble Drum, Mountain, 2 Forest], hand: [Shock, Grizzly Bears]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}}
---
title: An ability that permanents are given applies as one enters
players:
  Alice: {battlefield: [Rhythm of the Wild, 2 Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - choose: {option: counter}
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: An artifact enters tapped only if it was cast by the permission that says so
players:
  Alice: {battlefield: ["Edgar, Master Machinist"], graveyard: [Ornithopter], hand: [Memnite]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Memnite
  - resolve: all
  - expect: {Ornithopter: {tapped: true}, Memnite: {tapped: false}}

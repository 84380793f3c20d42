title: Payment sees what a mana ability does before it adds mana
cards:
  - {name: Swelling Geode, cost: "{3}", type: Artifact, text: "{T}: Put a charge counter on this artifact. Add {G} for each charge counter on this artifact."}
players:
  Alice: {battlefield: [Swelling Geode], hand: [Llanowar Elves, Grizzly Bears]}
  Bob: {}
script:
  - {cast: Grizzly Bears, refused: true}
  - cast: Llanowar Elves
  - expect: {Swelling Geode: {counters: {charge: 1}}}
---
title: Also where that meets a condition
cards:
  - {name: Grateful Font, cost: "{3}", type: Artifact, text: "{T}: You gain 1 life. If you have 21 or more life, add {G}{G}."}
players:
  Alice: {battlefield: [Grateful Font], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - expect: {Alice: {life: 21}}

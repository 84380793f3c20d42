title: 601.2g The player says what a mana ability sacrifices, after the cost is fixed
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Ashnod's Altar, Ox, Foundry Inspector], hand: [Palladium Myr]}
  Bob: {}
script:
  - {cast: Palladium Myr, activating: [Ashnod's Altar]}
  - choose: Foundry Inspector
  - expect: {stack: 1, Alice: {mana: "", battlefield: {Ox: 1, Foundry Inspector: 0}}}
---
title: 601.2g The player says which colors are made, and what is left over stays
players:
  Alice: {battlefield: [Black Lotus], hand: [Sol Ring]}
  Bob: {}
script:
  - {cast: Sol Ring, activating: [Black Lotus]}
  - choose: red
  - expect: {Alice: {mana: RR}}
---
title: 601.2g With no mana to pay there is no chance, and other abilities never have one
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Fountain, cost: "{0}", type: Artifact,
     text: "{0}: You gain 1 life."}
players:
  Alice: {battlefield: [Forest, Fountain, Lion's Eye Diamond], hand: [Ox, Sol Ring]}
  Bob: {}
script:
  - {cast: Ox, activating: [Forest], refused: "601.2g"}
  - {cast: Sol Ring, activating: [Fountain], refused: "605.3a"}
  - {cast: Sol Ring, activating: [Lion's Eye Diamond], refused: "602.5e"}
---
title: 601.2g What has been sacrificed for mana is not there for the rest of the cost
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Phyrexian Altar, Ox, Swamp], hand: [Village Rites]}
  Bob: {}
script:
  - {cast: Village Rites, activating: [Phyrexian Altar], refused: true}
  - expect: {Alice: {battlefield: 3}}

title: Each acquired ability has its own limit
players:
  Alice: {battlefield: [Necrotic Ooze, 6 Forest], graveyard: [Basking Rootwalla]}
  Bob: {graveyard: [Basking Rootwalla]}
script:
  - activate: Necrotic Ooze
  - activate: Necrotic Ooze
  - {activate: Necrotic Ooze, refused: true}
  - resolve: all
  - expect: {Necrotic Ooze: {pt: 8/7}}
---
title: An ability acquired from another card has a limit of its own
players:
  Alice: {battlefield: [Necrotic Ooze, 6 Forest, Tormod's Crypt], graveyard: [Basking Rootwalla]}
  Bob: {battlefield: [Basking Rootwalla, Viscera Seer]}
script:
  - activate: Necrotic Ooze
  - {activate: Tormod's Crypt, targets: [Alice]}
  - resolve: all
  - {activate: Viscera Seer, by: Bob}
  - {choose: Basking Rootwalla, by: Bob}
  - resolve: all
  - activate: Necrotic Ooze
  - {activate: Necrotic Ooze, refused: "602.5b"}
---
title: Two instances of an ability that may be activated only once
cards:
  - {name: Last Resort, cost: "{1}", type: Artifact, text: "Creatures you control have \"{0}: You gain 1 life. Activate only once.\""}
players:
  Alice: {battlefield: [2 Last Resort, Grizzly Bears]}
  Bob: {}
script:
  - activate: Grizzly Bears
  - activate: Grizzly Bears
  - {activate: Grizzly Bears, refused: "602.5b"}

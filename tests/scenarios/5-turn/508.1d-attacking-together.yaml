title: If Viashino Bey attacks the others must, and if it stays home they need not
players:
  Alice: {battlefield: [Viashino Bey, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {attack: [Viashino Bey, Grizzly Bears], refused: "508.1d"}
  - {attack: [Viashino Bey, Grizzly Bears, Hill Giant], dry_run: true}
  - attack: [Grizzly Bears]
---
title: Ekundu Cyclops must join any other attacker
players:
  Alice: {battlefield: [Ekundu Cyclops, Grizzly Bears]}
  Bob: {}
script:
  - {attack: [Grizzly Bears], refused: "508.1d"}
  - go_to: main2
  - expect: {Bob: {life: 20}}
---
title: Orcish Conscripts needs two others to attack with it
players:
  Alice: {battlefield: [Orcish Conscripts, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {attack: [Orcish Conscripts, Grizzly Bears], refused: "508.1c"}
  - attack: [Orcish Conscripts, Grizzly Bears, Hill Giant]

title: With no attacker to go by, it is enough that one defending player fits
start: begin_combat
players:
  Alice: {battlefield: [Kjeldoran Guard, Arcum's Sleigh, 2 Plains]}
  Bob: {battlefield: [Snow-Covered Forest]}
  Carol: {}
script:
  - {activate: Kjeldoran Guard, targets: [Kjeldoran Guard]}
  - {activate: Arcum's Sleigh, targets: [Kjeldoran Guard]}
---
title: The attacking player is no defending player
start: begin_combat
players:
  Alice: {battlefield: [Arcum's Sleigh, Grizzly Bears, 2 Snow-Covered Plains]}
  Bob: {}
script:
  - {activate: Arcum's Sleigh, targets: [Grizzly Bears], refused: true}

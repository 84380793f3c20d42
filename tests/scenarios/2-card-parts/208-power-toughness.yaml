title: 208.2a (1) With no player chosen, the count in Lost Order of Jarkeld's size is 0
players:
  Alice: {hand: [Lost Order of Jarkeld], mana: WWWW}
  Bob: {battlefield: [2 Runeclaw Bear]}
script:
  - expect: {Lost Order of Jarkeld: {zone: hand, pt: 1/1}}
  - cast: Lost Order of Jarkeld
  - resolve: all
  - expect: {Lost Order of Jarkeld: {pt: 3/3}}
---
title: 208.3a (1) A boost given to a Vehicle before it is a creature applies once it is one
players:
  Alice: {battlefield: [Veteran Motorist, Smuggler's Copter]}
  Bob: {}
script:
  - activate: Smuggler's Copter
  - resolve: 1
  - expect: {Smuggler's Copter: {is_not: [creature]}, stack: 1}
  - resolve: all
  - expect: {Smuggler's Copter: {pt: 4/4}}

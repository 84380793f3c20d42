title: A Case is solved in its controller's end step, and stays solved
players:
  Alice:
    battlefield: [Case of the Filched Falcon, 3 Ornithopter, Sol Ring, 2 Wastes, 3 Island]
    hand: [Unsummon, Unsummon]
  Bob: {}
script:
  - {activate: Case of the Filched Falcon, targets: [Sol Ring], refused: true}
  - go_to: end
  - resolve: all
  - expect: {Case of the Filched Falcon: {is: solved}}
  - {cast: Unsummon, targets: [Ornithopter]}
  - {cast: Unsummon, targets: [Ornithopter]}
  - resolve: all
  - {activate: Case of the Filched Falcon, targets: [Sol Ring]}
  - resolve: all
  - expect: {Sol Ring: {pt: 4/4, has: flying}}
---
title: A Case is not solved if its condition fails in response
players:
  Alice: {battlefield: [Case of the Filched Falcon, 3 Ornithopter]}
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - go_to: end
  - {cast: Unsummon, targets: [Ornithopter], by: Bob}
  - resolve: all
  - expect: {Case of the Filched Falcon: {is_not: solved}}
---
title: A copy of a solved Case is unsolved
players:
  Alice:
    battlefield: [{card: Case of the Filched Falcon, marked: {solved: true}}, 2 Wastes, Island]
    hand: [{card: Copy Enchantment, as: twin}]
  Bob: {}
script:
  - cast: Copy Enchantment
  - resolve: all
  - expect: {twin: {is_not: solved}}

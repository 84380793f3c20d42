title: An enduring story outlasts the third historic permanent
players:
  Alice: {battlefield: [Ori, Keeper of Songs, Sol Ring, Mountain], hand: [Ornithopter, Shock]}
  Bob: {}
script:
  - expect: {Ori, Keeper of Songs: {pt: 3/3}}
  - cast: Ornithopter
  - resolve: all
  - {cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - expect: {Ori, Keeper of Songs: {pt: 4/3, has: vigilance}}

title: Tiered takes one mode and its cost
players:
  Alice: {battlefield: [7 Wastes, Mountain], hand: [Fire Magic]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Fire Magic, modes: [1, 2], refused: true}
  - {cast: Fire Magic, modes: 2}
  - resolve: all
  - expect: {Craw Wurm: {damage: 2}, Alice: {tapped: 3}}

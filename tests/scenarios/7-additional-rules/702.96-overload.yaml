title: An overloaded spell has no targets
players:
  Alice: {battlefield: [6 Wastes, Island], hand: [Cyclonic Rift]}
  Bob: {battlefield: [Gladecover Scout, Sol Ring, Forest]}
script:
  - {cast: Cyclonic Rift, with: overload}
  - resolve: all
  - expect: {Bob: {hand: 2}}

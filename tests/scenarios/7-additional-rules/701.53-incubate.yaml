title: An Incubator transforms once, with its counters
players:
  Alice: {battlefield: [6 Wastes, Island], hand: [Eyes of Gitaxias]}
  Bob: {}
script:
  - cast: Eyes of Gitaxias
  - resolve: all
  - activate: Incubator
  - activate: Incubator
  - resolve: all
  - expect: {Phyrexian: {pt: 3/3, is: artifact}}

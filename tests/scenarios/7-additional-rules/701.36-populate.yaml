title: Populating copies a creature token without its counters
players:
  Alice:
    battlefield: [Song of the Worldsoul, {token: 3/3 green Beast creature, counters: {+1/+1: 2}}, {token: Treasure}]
    hand: [Ornithopter]
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: {Beast: 2, Treasure: 1}}, Beast: {pt: 3/3}}

title: A planeswalker whose loyalty is X enters with as many counters as X was
players:
  Alice: {battlefield: [3 Forest, 2 Island], hand: ["Nissa, Steward of Elements"]}
  Bob: {}
script:
  - {cast: "Nissa, Steward of Elements", x: 3}
  - resolve: all
  - expect: {"Nissa, Steward of Elements": {counters: {loyalty: 3}}}

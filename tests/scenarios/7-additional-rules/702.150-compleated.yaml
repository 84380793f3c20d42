title: A compleated planeswalker paid for with life has less loyalty
players:
  Alice: {battlefield: [Wastes, Plains, Forest], hand: [Ajani, Sleeper Agent]}
  Bob: {}
script:
  - cast: Ajani, Sleeper Agent
  - resolve: all
  - expect: {Ajani, Sleeper Agent: {counters: {loyalty: 2}}, Alice: {life: 18}}

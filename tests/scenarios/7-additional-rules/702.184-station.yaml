title: 702.184c (1) A static ability can make station count toughness
players:
  Alice: {battlefield: [Tapestry Warden, Wall of Omens, Wurmwall Sweeper]}
  Bob: {}
script:
  - activate: Wurmwall Sweeper
  - choose: Wall of Omens
  - resolve: all
  - expect: {Wurmwall Sweeper: {counters: {charge: 4}}}

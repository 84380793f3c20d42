title: Increment compares the mana spent with either number
players:
  Alice:
    battlefield: [Hungry Graffalon, 5 Wastes, Island, Mountain]
    hand: [Divination, Hill Giant]
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Hungry Graffalon: {counters: {+1/+1: 0}}}
  - cast: Hill Giant
  - resolve: all
  - expect: {Hungry Graffalon: {counters: {+1/+1: 1}}}

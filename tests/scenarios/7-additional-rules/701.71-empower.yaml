title: Empowering makes one Jace token, and then adds to it
cards:
  - {name: Spark, cost: "{0}", type: Sorcery, text: Empower Jace 2.}
players:
  Alice: {battlefield: [Jace Beleren], hand: [2 Spark]}
  Bob: {}
script:
  - cast: Spark
  - {cast: Spark, wait: true}
  - resolve: all
  - expect: {Alice: {battlefield: 2}, Jace Beleren: {counters: {loyalty: 3}}}
  - expect: {Jace Token: {counters: {loyalty: 4}, colors: U, is: [token]}}
  - {activate: Jace Token, ability: 2}
  - resolve: all
  - expect: {Alice: {hand: 1}, Jace Token: {counters: {loyalty: 1}}}

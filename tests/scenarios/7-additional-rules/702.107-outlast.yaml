title: Outlast taps, at sorcery speed
players:
  Alice: {battlefield: [Salt Road Patrol, Wastes, Plains]}
  Bob: {}
script:
  - activate: Salt Road Patrol
  - resolve: all
  - expect: {Salt Road Patrol: {counters: {+1/+1: 1}, tapped: true}}

title: A creature that has gone endures as a Spirit
players:
  Alice: {battlefield: [2 Wastes, 2 Plains, Mountain], hand: [2 Fortress Kin-Guard, Shock]}
  Bob: {}
script:
  - cast: Fortress Kin-Guard
  - resolve: 1
  - {cast: Shock, targets: [Fortress Kin-Guard]}
  - resolve: all
  - expect: {Spirit: {pt: 1/1, colors: W}}
  - cast: Fortress Kin-Guard
  - choose: counters
  - resolve: all
  - expect: {Fortress Kin-Guard: {counters: {+1/+1: 1}}}

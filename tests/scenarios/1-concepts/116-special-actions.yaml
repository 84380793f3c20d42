title: Turning face up is possible under split second
players:
  Alice: {battlefield: [{card: Exalted Angel, face_down: true, as: angel}, 2 Wastes, 2 Plains]}
  Bob: {battlefield: [Wastes, Mountain], hand: [Sudden Shock]}
script:
  - {cast: Sudden Shock, targets: [angel], by: Bob}
  - special: angel
  - resolve: all
  - expect: {Exalted Angel: {damage: 2, pt: 4/5}}

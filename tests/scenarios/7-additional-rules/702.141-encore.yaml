title: Each encore token must attack its own opponent
players:
  Alice: {battlefield: [5 Wastes, 2 Island], graveyard: [Trove Tracker]}
  Bob: {}
  Carol: {}
script:
  - activate: Trove Tracker
  - resolve: all
  - {attack: [], refused: true}
  - go_to: main2
  - expect: {Bob: {life: 18}, Carol: {life: 18}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 2}}

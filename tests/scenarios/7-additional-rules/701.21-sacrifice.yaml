title: Sacrificing a Clue triggers (701.21a)
players:
  Alice: {battlefield: [Graf Mole, {token: Clue}, 2 Wastes]}
  Bob: {}
script:
  - activate: Clue
  - resolve: all
  - expect: {Alice: {life: 23, hand: 1}}

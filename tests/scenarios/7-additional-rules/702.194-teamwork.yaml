title: Teamwork taps enough power
players:
  Alice:
    battlefield: [Llanowar Elves, Ornithopter, Savannah Lions, 3 Wastes, Island]
    hand: [Timeline Inquiry]
  Bob: {}
script:
  - {cast: Timeline Inquiry, with: teamwork}
  - {choose: [Ornithopter], refused: true}
  - choose: [Savannah Lions]
  - resolve: all
  - expect: {Alice: {hand: 3}}

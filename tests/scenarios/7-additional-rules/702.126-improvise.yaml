title: Improvise taps artifacts for generic mana
players:
  Alice: {battlefield: [3 Ornithopter, 2 Island], hand: [Reverse Engineer]}
  Bob: {}
script:
  - cast: Reverse Engineer
  - resolve: all
  - expect: {Alice: {hand: 3, untapped: 0}}

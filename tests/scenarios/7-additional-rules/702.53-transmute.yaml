title: Transmute finds the same mana value
players:
  Alice:
    battlefield: [Wastes, 2 Island]
    hand: [Drift of Phantasms]
    library: [Grizzly Bears, Divination]
  Bob: {}
script:
  - activate: Drift of Phantasms
  - {choose: Grizzly Bears, refused: true}
  - resolve: all
  - expect: {Alice: {hand: {Divination: 1}}}

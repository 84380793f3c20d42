title: Gravestorm counts tokens and lands too
players:
  Alice:
    battlefield: [{token: Treasure}, Evolving Wilds, 2 Wastes, Island]
    hand: [Follow the Bodies]
  Bob: {}
script:
  - activate: Treasure
  - activate: Evolving Wilds
  - resolve: all
  - cast: Follow the Bodies
  - resolve: all
  - expect: {Alice: {battlefield: {Clue: 3}}}

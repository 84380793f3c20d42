title: Permanent types leave out instants (110.4)
players:
  Alice: {battlefield: ["Matzalantli, the Great Door", 4 Wastes, Seal of Fire], graveyard: [Ornithopter, Wastes, Shock]}
  Bob: {}
script:
  - {activate: "Matzalantli, the Great Door", ability: 2, refused: true}
  - {activate: Seal of Fire, targets: [Bob]}
  - {activate: "Matzalantli, the Great Door", ability: 2}
  - resolve: all
  - expect: {Alice: {battlefield: {The Core: 1}}}

title: Living weapon with doubled tokens arms only one
players:
  Alice: {battlefield: [Doubling Season, Wastes], hand: [Flayer Husk]}
  Bob: {}
script:
  - cast: Flayer Husk
  - resolve: all
  - expect: {Alice: {battlefield: {Germ: 1}}, Germ: {pt: 1/1}}

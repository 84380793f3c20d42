title: A cloaked creature has ward, and turns up for its mana cost
players:
  Alice:
    battlefield: [3 Wastes, Island, Forest]
    hand: [Cryptic Coat]
    library: [{card: Grizzly Bears, as: bear}]
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Cryptic Coat
  - resolve: all
  - {cast: Shock, targets: [bear], by: Bob}
  - resolve: all
  - special: bear
  - expect: {Grizzly Bears: {pt: 3/2, lacks: ward}}

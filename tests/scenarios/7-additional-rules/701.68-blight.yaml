title: Blight may kill the creature that pays it
players:
  Alice: {battlefield: [Gristle Glutton, Llanowar Elves], hand: [Forest]}
  Bob: {}
script:
  - activate: Gristle Glutton
  - choose: Llanowar Elves
  - resolve: all
  - expect: {Alice: {graveyard: 2, hand: 1}}

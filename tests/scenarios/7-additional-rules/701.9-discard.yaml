title: A card discarded into exile still was no land
players:
  Alice: {battlefield: [Wastes, 2 Mountain], hand: [Grab the Prize, Fiery Temper]}
  Bob: {}
script:
  - cast: Grab the Prize
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 15}}

title: Haste attacks at once, and flash blocks by surprise
players:
  Alice: {battlefield: [Mountain], hand: [Raging Goblin]}
  Bob: {battlefield: [Wastes, Forest], hand: [Ashcoat Bear]}
script:
  - cast: Raging Goblin
  - resolve: all
  - attack: [Raging Goblin]
  - {cast: Ashcoat Bear, by: Bob}
  - resolve: all
  - block: {Ashcoat Bear: Raging Goblin}
  - go_to: main2
  - expect: {Alice: {graveyard: 1}}

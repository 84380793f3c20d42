title: A detained creature can't attack, block or make mana until its detainer's next turn
players:
  Alice: {battlefield: [Grizzly Bears, Wastes, Plains], hand: [Lyev Decree]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {cast: Lyev Decree, targets: [Llanowar Elves]}
  - resolve: all
  - {activate: Llanowar Elves, by: Bob, refused: true}
  - attack: [Grizzly Bears]
  - {block: {Llanowar Elves: Grizzly Bears}, refused: true}
  - go_to: {turn: 2, step: main1}
  - {attack: [Llanowar Elves], refused: true}
  - go_to: {turn: 3, step: main1}
  - {activate: Llanowar Elves, by: Bob}

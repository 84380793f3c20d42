title: Goblin Goon can attack only a player who controls fewer creatures than its controller
players:
  Alice: {battlefield: [Goblin Goon]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
script:
  - {attack: {Goblin Goon: Bob}, refused: true}
  - {attack: {Goblin Goon: Carol}}
  - go_to: main2
  - expect: {Carol: {life: 14}}

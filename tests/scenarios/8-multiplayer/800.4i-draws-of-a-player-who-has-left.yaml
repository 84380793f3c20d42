title: Thought Sponge counts the draws of an opponent who has left the game
players:
  Alice: {battlefield: [4 Island], hand: [Thought Sponge]}
  Bob: {battlefield: [Island], hand: [Ancestral Recall]}
  Carol: {}
script:
  - {cast: Ancestral Recall, by: Bob, targets: [Bob]}
  - resolve: all
  - concede: Bob
  - {cast: Thought Sponge}
  - resolve: all
  - expect: {Thought Sponge: {pt: 4/4}}

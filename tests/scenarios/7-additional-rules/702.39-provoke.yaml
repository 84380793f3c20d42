title: Provoke untaps a creature and makes it block
players:
  Alice: {battlefield: [Goblin Grappler, Hill Giant]}
  Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - attack: [Goblin Grappler, Hill Giant]
  - resolve: all
  - {block: {Grizzly Bears: Hill Giant}, refused: "509.1c"}
  - block: {Grizzly Bears: Goblin Grappler}

title: Shadow works both ways
players:
  Alice: {battlefield: [Dauthi Marauder, Grizzly Bears]}
  Bob: {battlefield: [Ornithopter, Dauthi Marauder]}
script:
  - attack: [Dauthi Marauder, Grizzly Bears]
  - {block: {Ornithopter: Alice's Dauthi Marauder}, refused: true}
  - {block: {Bob's Dauthi Marauder: Grizzly Bears}, refused: true}
  - block: {Bob's Dauthi Marauder: Alice's Dauthi Marauder}

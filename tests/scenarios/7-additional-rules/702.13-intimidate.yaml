title: Intimidate lets only artifacts and creatures that share a color block
players:
  Alice: {battlefield: [Bladetusk Boar]}
  Bob: {battlefield: [Grizzly Bears, Ornithopter, Hill Giant]}
script:
  - attack: [Bladetusk Boar]
  - {block: {Grizzly Bears: Bladetusk Boar}, refused: "702.13"}
  - block: {Ornithopter: Bladetusk Boar, Hill Giant: Bladetusk Boar}

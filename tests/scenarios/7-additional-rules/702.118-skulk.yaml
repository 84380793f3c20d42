title: Skulk stops only stronger blockers
players:
  Alice: {battlefield: [Furtive Homunculus]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - attack: [Furtive Homunculus]
  - {block: {Hill Giant: Furtive Homunculus}, refused: "702.118"}
  - block: {Grizzly Bears: Furtive Homunculus}

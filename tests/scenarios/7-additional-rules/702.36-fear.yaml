title: Fear lets only black and artifact creatures block
players:
  Alice: {battlefield: [Razortooth Rats]}
  Bob: {battlefield: [Grizzly Bears, Ornithopter, Walking Corpse]}
script:
  - attack: [Razortooth Rats]
  - {block: {Grizzly Bears: Razortooth Rats}, refused: "702.36"}
  - block: {Ornithopter: Razortooth Rats, Walking Corpse: Razortooth Rats}

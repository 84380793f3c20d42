title: A party has at most one of each of four classes (700.8)
players:
  Alice: {battlefield: [2 Soul Warden, Prodigal Sorcerer, 4 Wastes], hand: [Sea Gate Colossus, Wastes]}
  Bob: {}
script:
  - {cast: Sea Gate Colossus, refused: true}
  - play: Wastes
  - cast: Sea Gate Colossus
  - expect: {stack: 1}

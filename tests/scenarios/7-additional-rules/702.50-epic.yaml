title: Epic ends casting, and the spell is copied once each upkeep
players:
  Alice: {battlefield: [8 Forest], hand: [Endless Swarm, Ornithopter]}
  Bob: {}
script:
  - cast: Endless Swarm
  - resolve: all
  - {cast: Ornithopter, refused: "601.3"}
  - go_to: {turn: 5, step: draw}
  - expect: {Alice: {battlefield: {Snake: 4}}, cites: ["702.50a"]}

title: Craft takes its material from the graveyard too
players:
  Alice: {battlefield: [Inverted Iceberg, 4 Wastes, 2 Island], graveyard: [Ornithopter]}
  Bob: {}
script:
  - activate: Inverted Iceberg
  - resolve: all
  - expect: {Iceberg Titan: {pt: 6/6}, Alice: {exile: {Ornithopter: 1}}}

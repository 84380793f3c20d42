title: Prowl needs damage from a creature that shares a type
players:
  Alice: {battlefield: [Faerie Miscreant, Grizzly Bears, 2 Wastes, Island], hand: [Latchkey Faerie]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - go_to: main2
  - {cast: Latchkey Faerie, with: prowl, refused: true}
  - go_to: {turn: 3, step: main1}
  - attack: [Faerie Miscreant]
  - go_to: {turn: 3, step: main2}
  - {cast: Latchkey Faerie, with: prowl}
  - resolve: all
  - expect: {Alice: {hand: 2}}

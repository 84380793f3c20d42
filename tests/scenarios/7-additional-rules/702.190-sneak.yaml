title: Sneak is for the declare blockers step only
players:
  Alice: {battlefield: [Ornithopter, Island], hand: [Donatello's Technique]}
  Bob: {}
script:
  - attack: [Ornithopter]
  - {cast: Donatello's Technique, with: sneak, refused: true}
  - go_to: combat_damage
  - {cast: Donatello's Technique, with: sneak, refused: true}
  - go_to: {turn: 3, step: main1}
  - attack: [Ornithopter]
  - go_to: blockers
  - {cast: Donatello's Technique, with: sneak}
  - resolve: all
  - expect: {Alice: {hand: 4}}

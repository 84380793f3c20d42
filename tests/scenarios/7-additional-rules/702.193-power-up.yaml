title: Power-up costs less by the mana cost in the turn in which the creature entered
players:
  Alice: {hand: [Volcanic Villain], battlefield: [6 Mountain]}
  Bob: {}
script:
  - cast: Volcanic Villain
  - resolve: all
  - activate: Volcanic Villain
  - resolve: all
  - expect: {Volcanic Villain: {pt: 5/4}, Alice: {untapped: {Mountain: 0}}}

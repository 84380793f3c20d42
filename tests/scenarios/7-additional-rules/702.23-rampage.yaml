title: Rampage counts the blockers as it resolves
players:
  Alice: {battlefield: [Frost Giant, Mountain], hand: [Shock]}
  Bob: {battlefield: [3 Ornithopter]}
script:
  - attack: [Frost Giant]
  - block: {Ornithopter: Frost Giant}
  - block: {Ornithopter: Frost Giant}
  - block: {Ornithopter: Frost Giant}
  - {cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - expect: {Frost Giant: {pt: 6/6}}

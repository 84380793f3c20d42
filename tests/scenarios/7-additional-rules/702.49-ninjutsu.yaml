title: Ninjutsu needs an unblocked attacker, and attacks what that one did
players:
  Alice: {battlefield: [Ornithopter, 3 Wastes, Swamp], hand: [Ninja of the New Moon]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Ornithopter: Jace Beleren}
  - {activate: Ninja of the New Moon, refused: true}
  - go_to: blockers
  - activate: Ninja of the New Moon
  - resolve: all
  - expect: {Ninja of the New Moon: {tapped: true, is: attacking}}
  - go_to: main2
  - expect: {Bob: {life: 20, graveyard: 1}, Alice: {hand: {Ornithopter: 1}}}
---
title: A ninja that arrives after first-strike damage still deals its own
players:
  Alice: {battlefield: [Deer-Dog, 3 Wastes, Swamp], hand: [Ninja of the New Moon]}
  Bob: {}
script:
  - attack: [Deer-Dog]
  - go_to: first_strike
  - activate: Ninja of the New Moon
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 13}}
---
title: A ninja is revealed while its ability waits
players:
  Alice: {battlefield: [Ornithopter, 2 Island], hand: [Ninja of the Deep Hours]}
  Bob: {}
script:
  - attack: [Ornithopter]
  - go_to: blockers
  - expect: {Ninja of the Deep Hours: {zone: hand, seen_by: [Alice]}}
  - activate: Ninja of the Deep Hours
  - expect: {Ninja of the Deep Hours: {zone: hand, seen_by: [Alice, Bob]}}
---
title: Commander ninjutsu works from the command zone, with no tax, and from a hand
format: commander
players:
  Alice: {battlefield: [2 Ornithopter, 2 Island, 2 Swamp], command: [{card: "Yuriko, the Tiger's Shadow", as: yuriko}], commander_casts: {"Yuriko, the Tiger's Shadow": 2}}
  Bob: {}
script:
  - attack: [Ornithopter, Ornithopter]
  - go_to: blockers
  - activate: yuriko
  - resolve: all
  - expect: {yuriko: {is: attacking, tapped: true}, Alice: {command: 0, untapped: {Island: 1, Swamp: 1}}}

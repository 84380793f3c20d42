title: A decayed creature can't block, and goes after its attack
players:
  Alice: {battlefield: [2 Wastes, Island], hand: [Falcon Abomination]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Falcon Abomination
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - {block: {Zombie Token: Grizzly Bears}, refused: true}
  - go_to: {turn: 3, step: main1}
  - attack: [Zombie Token]
  - go_to: main2
  - expect: {Bob: {life: 18}, Alice: {battlefield: {Zombie Token: 0}}}

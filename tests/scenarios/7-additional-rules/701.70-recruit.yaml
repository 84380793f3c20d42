title: Recruiting makes a Soldier only for a nonland
players:
  Alice: {battlefield: [6 Wastes, 2 Island], hand: [2 Long Lake Nuisance, Grizzly Bears]}
  Bob: {}
script:
  - cast: Long Lake Nuisance
  - choose: Wastes
  - resolve: all
  - cast: Long Lake Nuisance
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Alice: {battlefield: {Soldier: 1}}}

title: "702.38a: a card that enters at the same time can't be revealed"
players:
  Alice: {hand: ["Ghalta, Stampede Tyrant", Zombie Brute, Walking Corpse], mana: GGGGGGGG}
  Bob: {}
script:
  - cast: "Ghalta, Stampede Tyrant"
  - resolve: all
  - choose: [Zombie Brute, Walking Corpse]
  - expect: {Zombie Brute: {pt: 5/4}, Walking Corpse: {pt: 2/2}}

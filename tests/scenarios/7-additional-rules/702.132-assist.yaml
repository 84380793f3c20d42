title: Another player assists with generic mana only
players:
  Alice: {battlefield: [3 Forest], hand: [Charging Binox]}
  Bob: {battlefield: [6 Island]}
script:
  - cast: Charging Binox
  - choose: Bob
  - {choose: 5, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Charging Binox: 1}}, Bob: {tapped: 5}, cites: ["702.132a"]}

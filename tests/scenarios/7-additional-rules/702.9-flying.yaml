title: Flying, reach, vigilance, menace and defender
players:
  Alice: {battlefield: [Serra Angel, Boggart Brute, Wall of Wood]}
  Bob: {battlefield: [Grizzly Bears, Giant Spider]}
script:
  - {attack: [Wall of Wood], refused: "702.3b"}
  - attack: [Serra Angel, Boggart Brute]
  - {block: {Grizzly Bears: Serra Angel}, refused: "702.9b"}
  - {block: {Grizzly Bears: Boggart Brute}, refused: "702.111b"}
  - block: {Giant Spider: Serra Angel}
  - go_to: main2
  - expect: {Serra Angel: {tapped: false, damage: 2}}

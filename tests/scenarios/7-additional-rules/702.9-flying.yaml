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
---
title: Flying twice is blocked by flying or reach once, and reach is not flying
cards:
  - {name: High Flier, cost: "{0}", type: Creature — Beast, pt: 1/5, text: "Flying, flying"}
  - {name: Long Arm, cost: "{0}", type: Creature — Beast, pt: 1/5, text: "Reach, reach"}
players:
  Alice: {battlefield: [High Flier, Long Arm]}
  Bob: {battlefield: [Grizzly Bears, Giant Spider, Wind Drake]}
script:
  - attack: [High Flier, Long Arm]
  - {block: {Grizzly Bears: High Flier}, refused: "702.9b"}
  - block: {Giant Spider: High Flier, Wind Drake: High Flier, Grizzly Bears: Long Arm}
  - go_to: main2
  - expect: {High Flier: {damage: 4}, Long Arm: {damage: 2}}

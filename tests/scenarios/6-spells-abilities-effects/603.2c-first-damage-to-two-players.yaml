title: "603.2c The first combat damage of the turn may go to two players at once"
players:
  Alice: {battlefield: ["Raphael, Tag Team Tough"]}
  Bob: {battlefield: [Plains], hand: [Harm's Way]}
script:
  - {attack: ["Raphael, Tag Team Tough"]}
  - {cast: Harm's Way, targets: [Alice], by: Bob}
  - {choose: "Raphael, Tag Team Tough", by: Bob}
  - resolve: all
  - {go_to: end_combat}
  - {expect: {Alice: {life: 18}, Bob: {life: 17}}}
  - {attack: ["Raphael, Tag Team Tough"]}
  - {go_to: main2}
  - {expect: {Bob: {life: 12}, Alice: {tapped: 1}}}

title: Dethrone needs the player with the most life, and not their planeswalker
players:
  Alice:
    battlefield: [{card: Enraged Revolutionary, as: one}, {card: Enraged Revolutionary, as: two}, {card: Enraged Revolutionary, as: three}]
  Bob: {battlefield: [Jace Beleren]}
  Carol: {life: 19}
script:
  - attack: {one: Bob, two: Jace Beleren, three: Carol}
  - resolve: all
  - expect: {one: {counters: {+1/+1: 1}}, two: {counters: {+1/+1: 0}}, three: {counters: {+1/+1: 0}}}

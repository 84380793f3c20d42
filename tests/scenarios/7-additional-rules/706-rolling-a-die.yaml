title: That much, after a die roll, is the result
players:
  Alice: {battlefield: [Non-Human Cannonball, 2 Mountain], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Non-Human Cannonball]}
  - choose: {roll: 3}
  - resolve: all
  - expect: {Alice: {life: 17}}
---
title: A die's table picks a row
cards:
  - {name: Fortune, cost: "{0}", type: Instant, text: "Roll a d20.\n1—9 | You lose 1 life.\n10—20 | You gain 7 life."}
players:
  Alice: {hand: [2 Fortune]}
  Bob: {}
script:
  - cast: Fortune
  - cast: Fortune
  - resolve: all
  - choose: {roll: 9}
  - choose: {roll: 10}
  - expect: {Alice: {life: 26}}

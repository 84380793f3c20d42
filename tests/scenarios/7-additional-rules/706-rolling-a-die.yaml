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
---
title: Rolling again uses the same die and table
players:
  Alice: {battlefield: ["Delina, Wild Mage"]}
  Bob: {}
script:
  - attack: ["Delina, Wild Mage"]
  - choose: {roll: 20}
  - choose: yes
  - choose: {roll: 15}
  - choose: yes
  - choose: {roll: 14}
  - resolve: all
  - expect: {Alice: {battlefield: 4}}
---
title: A table is part of the ability that rolls, and a result outside it does nothing
cards:
  - name: Fate Wheel
    cost: "{0}"
    type: Artifact
    text: |-
      {0}: Roll a d20.
      1 | You gain 1 life.
      2—9 | You gain 10 life.
players:
  Alice: {battlefield: [Fate Wheel]}
  Bob: {}
script:
  - activate: Fate Wheel
  - choose: {roll: 1}
  - resolve: 1
  - expect: {stack: 0, Alice: {life: 21}}
  - activate: Fate Wheel
  - choose: {roll: 12}
  - resolve: all
  - activate: Fate Wheel
  - choose: {roll: 9}
  - resolve: all
  - expect: {Alice: {life: 31}}
---
title: What is added to a roll counts for the table, past the die's size
players:
  Alice: {hand: [Diviner's Portent, 3 Forest], mana: UUUUU}
  Bob: {}
script:
  - {cast: Diviner's Portent, x: 2}
  - choose: {roll: 19}
  - resolve: all
  - expect: {Alice: {hand: 5}, cites: ["701.22"]}
---
title: A low roll may reach a higher row by what is added
cards:
  - name: Lucky Hand
    cost: "{0}"
    type: Instant
    text: |-
      Roll a d20 and add the number of cards in your hand.
      1—14 | You lose 1 life.
      15+ | You gain 15 life.
players:
  Alice: {hand: [Lucky Hand, 3 Forest]}
  Bob: {}
script:
  - cast: Lucky Hand
  - choose: {roll: 12}
  - resolve: all
  - expect: {Alice: {life: 35}}
---
title: An ignored roll never happened, and each extra die ignores one more
cards:
  - name: Undo
    cost: "{0}"
    type: Instant
    text: Destroy target permanent.
players:
  Alice: {battlefield: [2 Pixie Guide, Brazen Dwarf, Non-Human Cannonball], hand: [Undo]}
  Bob: {}
script:
  - {cast: Undo, targets: [Non-Human Cannonball]}
  - choose: {roll: 1}
  - choose: {roll: 2}
  - choose: {roll: 4}
  - resolve: all
  - expect: {Alice: {life: 16}, Bob: {life: 19}}

title: Sword of Hours compares a die's result with the damage that was dealt
players:
  Alice: {battlefield: [Hill Giant, {card: Sword of Hours, attached_to: Hill Giant}]}
  Bob: {}
script:
  - attack: [Hill Giant]
  - go_to: main2
  - choose: {roll: 4}
  - expect: {Hill Giant: {counters: {+1/+1: 1}}}
  - go_to: {turn: 3, step: main1}
  - attack: [Hill Giant]
  - go_to: main2
  - choose: {roll: 6}
  - expect: {Hill Giant: {counters: {+1/+1: 4}}}
---
title: The Deck of Many Things follows no row of its table for a result below 1
players:
  Alice: {battlefield: [The Deck of Many Things, 2 Swamp], hand: [3 Opt]}
  Bob: {}
script:
  - activate: The Deck of Many Things
  - resolve: all
  - choose: {roll: 2}
  - expect: {Alice: {hand: 0, graveyard: 3}}
---
title: A natural 20 returns Critical Hit, whatever is subtracted from it
players:
  Alice:
    battlefield: [The Deck of Many Things, 2 Swamp, Netherese Puzzle-Ward]
    hand: [Opt]
    graveyard: [Critical Hit]
  Bob: {}
script:
  - activate: The Deck of Many Things
  - resolve: all
  - choose: {roll: 20}
  - expect: {Alice: {hand: 5, graveyard: 0}}
---
title: Chaos Dragon can't attack an opponent who ties for the highest roll
players:
  Alice: {battlefield: [Chaos Dragon]}
  Bob: {}
  Carol: {}
script:
  - go_to: begin_combat
  - resolve: all
  - choose: {roll: 15}
  - {choose: {roll: 15}, by: Bob}
  - {choose: {roll: 14}, by: Carol}
  - {attack: {Chaos Dragon: Bob}, refused: true}
  - attack: {Chaos Dragon: Carol}
---
title: Farideh looks at each die and not their total, and Resolute Veggiesaur counts them
players:
  Alice:
    battlefield: ["Farideh, Devil's Chosen", Resolute Veggiesaur, Test Dice]
  Bob: {}
cards:
  - {name: Test Dice, cost: "{0}", type: Artifact, text: "{0}: Roll two d20."}
script:
  - activate: Test Dice
  - resolve: all
  - choose: {roll: 9}
  - choose: {roll: 9}
  - expect: {Alice: {hand: 0}, Resolute Veggiesaur: {counters: {+1/+1: 0}}}
  - activate: Test Dice
  - resolve: all
  - choose: {roll: 1}
  - choose: {roll: 10}
  - expect: {Alice: {hand: 1}, Resolute Veggiesaur: {counters: {+1/+1: 1}}}

title: Edgar Markov makes Vampires from the command zone and the battlefield, but not for himself
format: commander
players:
  Alice:
    command: [Edgar Markov]
    battlefield: [6 Swamp, Mountain, Plains]
    hand: [2 Vampire of the Dire Moon]
  Bob: {hand: [Edgar Markov]}
script:
  - {cast: Vampire of the Dire Moon, pay: [Swamp]}
  - expect: {stack: 2}
  - resolve: all
  - {cast: Edgar Markov, pay: [Swamp, Swamp, Swamp, Swamp, Mountain, Plains]}
  - expect: {stack: 1}
  - resolve: all
  - cast: Vampire of the Dire Moon
  - resolve: all
  - expect: {Alice: {battlefield: {Vampire: 2}}}
---
title: Edgar Markov's trigger does nothing once he has gone from the battlefield to the command zone
format: commander
players:
  Alice:
    battlefield: [{card: Edgar Markov, commander: true}, Swamp]
    hand: [Vampire of the Dire Moon]
  Bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - cast: Vampire of the Dire Moon
  - {cast: Murder, targets: [Edgar Markov], by: Bob}
  - resolve: all
  - expect: {Alice: {command: {Edgar Markov: 1}, battlefield: {Vampire: 0}}}

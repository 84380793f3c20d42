title: Blitz for a mana value of 4 or more is open to a spell whose X makes it so
players:
  Alice: {battlefield: ['Henzie "Toolbox" Torre', 4 Forest], hand: [Walking Ballista]}
  Bob: {}
script:
  - {cast: Walking Ballista, with: blitz, x: 1, refused: true}
  - {cast: Walking Ballista, with: blitz, x: 2}
  - resolve: all
  - expect: {Walking Ballista: {has: haste, pt: 2/2}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 1, graveyard: {Walking Ballista: 1}}}
---
title: That X has no upper limit but the mana
players:
  Alice: {battlefield: ['Henzie "Toolbox" Torre', 23 Forest], hand: [Endless One]}
  Bob: {}
script:
  - {cast: Endless One, with: blitz, x: 23}
  - resolve: all
  - expect: {Endless One: {has: haste, pt: 23/23}}

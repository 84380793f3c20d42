title: A tied vote goes the way that the card says
players:
  Alice: {battlefield: [4 Island], hand: [Plea for Power]}
  Bob: {}
script:
  - cast: Plea for Power
  - choose: {option: time}
  - {choose: {option: knowledge}, by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {hand: 3}, Bob: {hand: 1}}
---
title: Each vote counts
players:
  Alice: {battlefield: [5 Plains], hand: [Lieutenants of the Guard]}
  Bob: {}
  Carol: {}
script:
  - cast: Lieutenants of the Guard
  - choose: {option: strength}
  - {choose: {option: numbers}, by: Bob}
  - {choose: {option: strength}, by: Carol}
  - resolve: all
  - expect: {Lieutenants of the Guard: {pt: 4/4}, Alice: {battlefield: 7}}

title: Investigating twice makes two Clues that draw
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Investigate twice.
players:
  Alice: {battlefield: [Workbench], mana: CC}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - activate: Clue
  - resolve: all
  - expect: {Alice: {hand: 1, battlefield: {Clue: 1}}}
---
title: To investigate for each vote is to create a Clue that many times over
players:
  Alice: {battlefield: [{card: "Tivit, Seller of Secrets", entering: true}, Peregrin Took]}
  Bob: {}
script:
  - resolve: all
  - choose: {option: evidence}
  - choose: no
  - {choose: {option: evidence}, by: Bob}
  - expect: {Alice: {battlefield: {Clue: 2, Food: 2}}}

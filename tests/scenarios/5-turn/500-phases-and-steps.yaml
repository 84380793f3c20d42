title: 500.10 (1) Added upkeeps come with no untap step and no draw step
cards:
  - name: Dawn Bell
    cost: "{1}"
    type: Artifact
    text: At the beginning of your upkeep, you gain 3 life.
players:
  Alice: {battlefield: [{card: "Obeka, Splitter of Seconds", as: obeka}, Dawn Bell]}
  Bob: {}
script:
  - attack: [obeka]
  - go_to: main2
  - expect: {Alice: {life: 26, hand: 0}, obeka: {tapped: true}}
---
title: Mana empties between steps, and only the active player untaps
players:
  Alice: {battlefield: [Forest]}
  Bob: {battlefield: [{card: Island, tapped: true}]}
script:
  - activate: Forest
  - go_to: begin_combat
  - expect: {Alice: {mana: ""}}
  - go_to: upkeep
  - expect: {Forest: {tapped: true}, Island: {tapped: false}}

title: Vanishing ends with its last counter, and fading a turn later
players:
  Alice: {battlefield: [Waning Wurm, Skyshroud Ridgeback]}
  Bob: {}
script:
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {graveyard: {Waning Wurm: 1}}, Skyshroud Ridgeback: {counters: {fade: 0}}}
  - go_to: {turn: 7, step: main1}
  - expect: {Alice: {graveyard: 2}}
---
title: Vanishing with no number brings no counters, and counts down those that are there
players:
  Alice: {battlefield: [2 Island], mana: UUU, hand: [Tidewalker]}
  Bob: {}
script:
  - cast: Tidewalker
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Tidewalker: {counters: {time: 1}}}
  - go_to: {turn: 5, step: main1}
  - expect: {Tidewalker: {zone: graveyard}}

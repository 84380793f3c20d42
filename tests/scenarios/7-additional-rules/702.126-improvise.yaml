title: Improvise taps artifacts for generic mana
players:
  Alice: {battlefield: [3 Ornithopter, 2 Island], hand: [Reverse Engineer]}
  Bob: {}
script:
  - cast: Reverse Engineer
  - resolve: all
  - expect: {Alice: {hand: 3, untapped: 0}}
---
title: Improvise and delve pay toward the total cost, and leave the mana value alone
players:
  Alice: {battlefield: [Sphere of Resistance, 3 Ornithopter, 3 Island], graveyard: [8 Forest], hand: [Reverse Engineer, Treasure Cruise]}
  Bob: {}
script:
  - {cast: Reverse Engineer, pay: [Island, Island, Ornithopter, Ornithopter, Ornithopter, Sphere of Resistance]}
  - expect: {Reverse Engineer: {zone: stack, mana_value: 5}, Alice: {tapped: 6}}
  - resolve: all
  - cast: Treasure Cruise
  - expect: {Treasure Cruise: {zone: stack, mana_value: 8}, Alice: {exile: 8}}

title: A commander that goes to the command zone instead still counts for Warp World
format: commander
players:
  Alice: {hand: [Warp World], mana: RRRRRRRR, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}] , library: [Forest]}
  Bob: {}
script:
  - {cast: Warp World}
  - resolve: all
  - {choose: yes}
  - {expect: {Alice: {command: 1, battlefield: 1}}}
---
title: Queen Kayla finds a discarded card that was exiled instead
players:
  Alice: {battlefield: [Queen Kayla bin-Kroog, Rest in Peace], hand: [Grizzly Bears], mana: CCCC}
  Bob: {}
script:
  - {activate: Queen Kayla bin-Kroog}
  - resolve: all
  - {expect: {Alice: {battlefield: {Grizzly Bears: 1}}}}

title: A surveil buries some cards and keeps the rest on top
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Surveil 3, then draw a card.
players:
  Alice: {battlefield: [Workbench], library: [Shock, Opt, Forest]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - choose: [Shock, Forest]
  - expect: {Alice: {graveyard: 2, hand: {Opt: 1}}}
---
title: The additional cards of a surveil can go to the graveyard too
players:
  Alice: {battlefield: [Enhanced Surveillance, Island], hand: [Consider], library: [Opt, Shock, Sol Ring, Hill Giant]}
  Bob: {}
script:
  - cast: Consider
  - resolve: all
  - choose: [Opt, Shock, Sol Ring]
  - expect: {Alice: {hand: {Hill Giant: 1}, graveyard: 4}}

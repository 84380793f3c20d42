title: Adapt looks at counters, and monstrosity at a designation
players:
  Alice:
    battlefield: [Skitter Eel, {card: Nessian Asp, counters: {+1/+1: 1}}, 16 Wastes, 2 Island, 2 Forest]
  Bob: {}
script:
  - activate: Skitter Eel
  - activate: Skitter Eel
  - activate: Nessian Asp
  - activate: Nessian Asp
  - resolve: all
  - expect: {Skitter Eel: {counters: {+1/+1: 2}}, Nessian Asp: {counters: {+1/+1: 5}, is: monstrous}}
---
title: Adapting brings an exiled creature for the turn
players:
  Alice: {battlefield: [Emperor of Bones, Wastes, Swamp]}
  Bob: {graveyard: [Craw Wurm]}
script:
  - go_to: begin_combat
  - resolve: all
  - activate: Emperor of Bones
  - resolve: all
  - expect: {Craw Wurm: {controller: Alice, has: haste}}
  - go_to: end
  - resolve: all
  - expect: {Bob: {exile: 1}}

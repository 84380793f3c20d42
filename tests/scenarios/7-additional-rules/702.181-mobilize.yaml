title: Mobilized tokens attack, and go in the end step
players:
  Alice: {battlefield: [Dalkovan Packbeasts]}
  Bob: {}
script:
  - attack: [Dalkovan Packbeasts]
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 17}, Alice: {battlefield: 4}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: 1}}
---
title: Mobilize counts as it resolves
players:
  Alice:
    battlefield: [Avenger of the Fallen, Grizzly Bears, Mountain]
    hand: [Shock]
    graveyard: [Llanowar Elves]
  Bob: {}
script:
  - attack: [Avenger of the Fallen]
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Warrior Token: 2}}}

title: A player who takes Cacophony Unleashed as a spell has not cast it
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Cacophony Unleashed], mana: BBBBBBB}
  Bob: {battlefield: [7 Island], hand: [Commandeer]}
script:
  - cast: Cacophony Unleashed
  - {cast: Commandeer, by: Bob, targets: [Cacophony Unleashed]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}, Cacophony Unleashed: {controller: Bob}}
---
title: The player who cast Cacophony Unleashed has the creatures destroyed
players:
  Alice: {hand: [Cacophony Unleashed], mana: BBBBBBB}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Cacophony Unleashed
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: A Myojin has its counter only for the player who cast it
players:
  Alice: {hand: [2 Myojin of Life's Web], mana: GGGGGGGGGGGGGGGGGG}
  Bob: {battlefield: [6 Island], hand: [Aethersnatch]}
script:
  - {cast: Myojin of Life's Web}
  - resolve: all
  - {cast: Myojin of Life's Web}
  - {cast: Aethersnatch, by: Bob, targets: [Myojin of Life's Web]}
  - resolve: all
  - expect: {Myojin of Life's Web: {controller: Alice, has: [indestructible]}}
  - expect: {Myojin of Life's Web: {controller: Bob, lacks: [indestructible]}}

title: 305.5 (1) The basic land Mountain has the land type Mountain
players:
  Alice: {battlefield: [Mountain, Forest, Kird Ape], hand: [Spitting Earth], mana: RR}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Spitting Earth, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {damage: 1}, Mountain: {is: [basic, land, Mountain]}}
---
title: The land has the chosen type and its mana
players:
  Alice: {hand: [Multiversal Passage]}
  Bob: {}
script:
  - play: Multiversal Passage
  - choose: Swamp
  - choose: yes
  - expect: {Multiversal Passage: {is: Swamp, could_produce: B, tapped: false}, Alice: {life: 18}}
---
title: An additional land, from the graveyard too
cards:
  - {name: Plow, cost: "{0}", type: Artifact, text: "You may play an additional land on each of your turns.\nYou may play lands from your graveyard."}
players:
  Alice: {battlefield: [Plow], hand: [2 Forest], graveyard: [Island]}
  Bob: {}
script:
  - play: Island
  - play: Forest
  - {play: Forest, refused: "305.2"}

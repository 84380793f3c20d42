title: Damn allows no regeneration, and overloaded it destroys what it could not target
players:
  Alice: {battlefield: [Grizzly Bears], hand: [2 Damn], mana: BBWWWW}
  Bob: {battlefield: [Drudge Skeletons, White Knight, Troll Ascetic], mana: BGG}
script:
  - {activate: Drudge Skeletons, by: Bob}
  - {activate: Troll Ascetic, by: Bob}
  - resolve: all
  - {cast: Damn, targets: [White Knight], refused: "702.16b"}
  - {cast: Damn, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {Bob: {graveyard: {Drudge Skeletons: 1}}}
  - {cast: Damn, with: overload}
  - resolve: all
  - expect: {anyone: {battlefield: 0}}
---
title: Overloaded, Winds of Abandon has each player find a land for each creature that they lost
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Winds of Abandon], library: [Plains], mana: WWWWWW}
  Bob: {battlefield: [Troll Ascetic, {token: 1/1 red Goblin creature}], library: [3 Forest], filler: none}
  Carol: {battlefield: [{card: Hill Giant, owner: Bob}], library: [3 Island], filler: none}
script:
  - {cast: Winds of Abandon, with: overload}
  - resolve: all
  - expect:
      Alice: {battlefield: 1}
      Bob: {battlefield: 2, tapped: {Forest: 2}, exile: 2}
      Carol: {battlefield: 1, tapped: {Island: 1}}
---
title: A commander that Winds of Abandon exiles earns a land, though it goes to the command zone
format: commander
players:
  Alice: {hand: [Winds of Abandon], mana: WW}
  Bob: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}], library: [2 Plains], filler: none}
script:
  - {cast: Winds of Abandon, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {Bob: {command: 1, tapped: {Plains: 1}}}

title: Torpor Orb stops Jailbreak's trigger for a creature, but not for a land
players:
  Alice: {hand: [2 Jailbreak], graveyard: [Forest], mana: WWWW}
  Bob: {battlefield: [Torpor Orb], graveyard: [Hill Giant, Island]}
script:
  - {cast: Jailbreak, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {battlefield: 0}, Bob: {battlefield: {Hill Giant: 1}}, cites: ["101.2"]}
  - {cast: Jailbreak, targets: [Island]}
  - resolve: all
  - expect: {Alice: {battlefield: {Forest: 1}}}
---
title: Torpor Orb stops what triggers on a creature's being put onto the battlefield this way
players:
  Alice: {battlefield: [Hans Eriksson], hand: [Vivien's Invocation], library: [Hill Giant],
          filler: Grizzly Bears, mana: GGGGGGG}
  Bob: {battlefield: [Torpor Orb, Llanowar Elves]}
script:
  - cast: Vivien's Invocation
  - choose: Hill Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}, Bob: {battlefield: 2}}
  - attack: [Hans Eriksson]
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}, Hans Eriksson: {damage: 0}}

title: Lifestream's Blessing draws for a creature that has since left
players:
  Alice: {battlefield: [6 Forest, Serra Angel], hand: [Lifestream's Blessing]}
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - cast: Lifestream's Blessing
  - {cast: Unsummon, targets: [Serra Angel], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 5, life: 20}}
---
title: Second Guess can target only the turn's second spell, whoever cast the first
players:
  Alice: {battlefield: [Mountain], hand: [Ornithopter, Shock]}
  Bob: {battlefield: [2 Island], hand: [Second Guess]}
script:
  - cast: Ornithopter
  - {cast: Shock, targets: [Bob]}
  - {cast: Second Guess, targets: [Ornithopter], by: Bob, refused: true}
  - {cast: Second Guess, targets: [Shock], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 20}}

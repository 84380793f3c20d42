title: Serum Powder gives a new hand, and its player may still take a mulligan
start: pregame
players:
  Alice: {library: [Serum Powder, 6 Island], filler: Plains}
  Bob: {}
script:
  - choose: yes
  - choose: mulligan
  - expect: {Alice: {hand: {Plains: 6}, exile: 7, library: 34}}
---
title: Serum Powder may be declined in one round of mulligans, and used in the next
start: pregame
players:
  Alice: {battlefield: [Platinum Angel], library: [Serum Powder, 6 Island], filler: none}
  Bob: {}
script:
  - choose: no
  - choose: mulligan
  - choose: Island
  - choose: yes
  - expect: {Alice: {exile: 6, hand: {Island: 1}}}

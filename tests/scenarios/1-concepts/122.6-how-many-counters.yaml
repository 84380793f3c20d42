title: The third target is neither of the others
players:
  Alice: {battlefield: [5 Forest, Grizzly Bears, Hill Giant, Serra Angel], hand: [Incremental Growth]}
  Bob: {}
script:
  - {cast: Incremental Growth, targets: [Grizzly Bears, Hill Giant, Grizzly Bears], refused: true}
  - {cast: Incremental Growth, targets: [Grizzly Bears, Hill Giant, Hill Giant], refused: true}
  - {cast: Incremental Growth, targets: [Grizzly Bears, Hill Giant, Serra Angel]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 5/5}, Serra Angel: {pt: 7/7}}
---
title: Counters are put on permanents and on suspended cards
players:
  Alice:
    battlefield: [3 Plains, {card: Grizzly Bears, counters: {time: 3}}]
    exile: [{card: Greater Gargadon, counters: {time: 5}}]
    hand: [Dust of Moments]
  Bob: {}
script:
  - {cast: Dust of Moments, modes: [2]}
  - resolve: all
  - expect: {Grizzly Bears: {counters: {time: 5}}, Greater Gargadon: {zone: exile, counters: {time: 7}}}
---
title: The life to pay grows with the counters
players:
  Alice: {battlefield: [3 Forest, {card: Tornado, counters: {velocity: 2}}]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Tornado, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {life: 14}, Tornado: {counters: {velocity: 3}}}

title: X energy is announced, and fixes the target
players:
  Alice: {battlefield: [HELIOS One, 3 Wastes], counters: {energy: 3}}
  Bob: {battlefield: [Grizzly Bears, Serra Angel]}
script:
  - {activate: HELIOS One, ability: 3, x: 5, targets: [Serra Angel], refused: true}
  - {activate: HELIOS One, ability: 3, x: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {counters: {energy: 1}}, Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: One or more energy is never none
players:
  Alice: {battlefield: [Aether Refinery], counters: {energy: 1}}
  Bob: {}
script:
  - activate: Aether Refinery
  - resolve: all
  - choose: yes
  - {choose: 0, refused: true}
  - choose: 2
  - expect: {Alice: {counters: {energy: 1}}, Aetherborn: {pt: 2/2}}
---
title: Getting two energy at once is one event
players:
  Alice: {battlefield: [Aether Revolt, {card: Aethertide Whale, entering: true}]}
  Bob: {}
script:
  - resolve: all
  - {choose: Bob}
  - expect: {Bob: {life: 14}}
---
title: Energy that was paid this turn is counted
players:
  Alice: {battlefield: [Izzet Generatorium, Aethertide Whale], counters: {energy: 4}}
  Bob: {}
script:
  - {activate: Izzet Generatorium, refused: true}
  - activate: Aethertide Whale
  - activate: Izzet Generatorium
  - resolve: all
  - expect: {Alice: {hand: 2}}

title: A timestamp makes the first player's permanent the newer
players:
  Alice: {battlefield: [{card: Humility, timestamp: 1}]}
  Bob: {battlefield: [Opalescence]}
script:
  - expect: {Humility: {pt: 1/1}}
---
title: Without one, the permanent listed later is the newer
players:
  Alice: {battlefield: [Humility]}
  Bob: {battlefield: [Opalescence]}
script:
  - expect: {Humility: {pt: 4/4}}
---
title: Each entry answers its own choices, and counters are read as people type them
players:
  Alice:
    battlefield:
      - {card: Clone, as: First, choices: [yes, Serra Angel]}
      - {card: Clone, as: Second, choices: [yes, Grizzly Bears], counters: {+1+1 counters: 1}}
  Bob: {battlefield: [Grizzly Bears, Serra Angel]}
script:
  - expect: {First: {pt: 4/4, has: flying}, Second: {pt: 3/3}}

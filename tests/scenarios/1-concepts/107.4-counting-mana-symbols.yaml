title: Light from Within counts each creature's own symbols, hybrid ones too
players:
  Alice: {battlefield: [Light from Within, Kitchen Finks, Grizzly Bears]}
  Bob: {}
script:
  - expect: {Kitchen Finks: {pt: 5/4}, Grizzly Bears: {pt: 2/2}}
---
title: Primalcrux counts itself, and Umbra Stalker the graveyard
players:
  Alice: {battlefield: [Primalcrux, Kitchen Finks, Umbra Stalker], graveyard: [Murder, Dismember]}
  Bob: {}
script:
  - expect: {Primalcrux: {pt: 8/8}, Umbra Stalker: {pt: 4/4}}
---
title: Fiery Bombardment counts the sacrificed creature's symbols
players:
  Alice: {battlefield: [Fiery Bombardment, Ball Lightning, 2 Wastes]}
  Bob: {}
script:
  - {activate: Fiery Bombardment, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 17}}

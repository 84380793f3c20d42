title: Feral Encounter's targets are chosen when its delayed ability triggers
players:
  Alice: {battlefield: [8 Forest], hand: [Feral Encounter, Craw Wurm]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Feral Encounter
  - resolve: all
  - cast: Craw Wurm
  - resolve: all
  - go_to: main2
  - expect: {Bob: {graveyard: {Hill Giant: 1}}}
---
title: Vronos's targets are chosen at once, and phase out later
players:
  Alice: {battlefield: ["Vronos, Masked Inquisitor", Jace Beleren]}
  Bob: {}
script:
  - {activate: "Vronos, Masked Inquisitor", ability: 1, targets: [Jace Beleren]}
  - resolve: all
  - expect: {Alice: {battlefield: 2}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: 1}}
---
title: Memory Jar gives each player their old hand back
players:
  Alice: {battlefield: [Memory Jar], hand: [Craw Wurm]}
  Bob: {hand: [2 Hill Giant]}
script:
  - activate: Memory Jar
  - resolve: all
  - expect: {Bob: {hand: 7, exile: 2}, Craw Wurm: {zone: exile, is: [face down]}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: {Craw Wurm: 1}, graveyard: 8}, Bob: {hand: 2, graveyard: 7}}
---
title: Conqueror's Galleon comes back transformed at end of combat
players:
  Alice: {battlefield: [Conqueror's Galleon, Craw Wurm]}
  Bob: {}
script:
  - activate: Conqueror's Galleon
  - resolve: all
  - attack: [Conqueror's Galleon]
  - go_to: main2
  - expect: {Bob: {life: 18}, Alice: {battlefield: {Conqueror's Foothold: 1}}}

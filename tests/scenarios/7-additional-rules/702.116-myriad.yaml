title: Myriad attacks each other opponent, until end of combat
players:
  Alice: {battlefield: [Caller of the Pack]}
  Bob: {}
  Carol: {}
  Dave: {}
script:
  - attack: {Caller of the Pack: Bob}
  - resolve: all
  - go_to: main2
  - expect: {anyone: {life: 56}, Alice: {battlefield: 1}}
---
title: Doubled myriad tokens all attack and are all exiled
players:
  Alice: {battlefield: [Caller of the Pack, Parallel Lives]}
  Bob: {}
  Carol: {}
script:
  - attack: {Caller of the Pack: Bob}
  - resolve: all
  - go_to: main2
  - expect: {Carol: {life: 4}, Alice: {battlefield: 2}}
---
title: Each myriad makes its own tokens
cards:
  - {name: Legion, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Myriad, myriad"}
players:
  Alice: {battlefield: [Legion]}
  Bob: {}
  Carol: {}
script:
  - attack: {Legion: Bob}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 19}, Carol: {life: 18}}

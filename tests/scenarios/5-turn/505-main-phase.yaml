title: Khans gives mana in both main phases
players:
  Alice: {battlefield: [Frontier Siege]}
  Bob: {}
script:
  - choose: Khans
  - resolve: all
  - expect: {Alice: {mana: GG}}
  - go_to: main2
  - resolve: all
  - expect: {Alice: {mana: GG}}
---
title: Mana declined in one main phase can be had in the other
players:
  Alice: {battlefield: [Carpet of Flowers]}
  Bob: {battlefield: [2 Island]}
script:
  - choose: no
  - resolve: all
  - go_to: main2
  - choose: green
  - resolve: all
  - expect: {Alice: {mana: GG}}
  - go_to: {turn: 3, step: main1}
  - choose: red
  - resolve: all
  - expect: {Alice: {mana: RR}}
  - go_to: {turn: 3, step: main2}
  - expect: {stack: 0}
---
title: A third main phase is not the second
cards:
  - {name: Noon Bell, cost: "{0}", type: Artifact,
     text: "At the beginning of your second main phase, you gain 1 life."}
players:
  Alice: {battlefield: [4 Mountain, Noon Bell], hand: [Relentless Assault]}
  Bob: {}
script:
  - cast: Relentless Assault
  - go_to: end
  - expect: {Alice: {life: 21}}

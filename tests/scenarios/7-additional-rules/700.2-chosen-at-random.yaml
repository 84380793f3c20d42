title: Cult of Skaro has its mode picked by chance as the ability goes on the stack
players:
  Alice: {battlefield: [Cult of Skaro]}
  Bob: {}
script:
  - attack: [Cult of Skaro]
  - choose: {roll: 4}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Typhoid Mary's controller chooses the mode after a discard
players:
  Alice: {battlefield: ["Typhoid Mary, Fractured", Putrid Imp], hand: [Opt]}
  Bob: {}
script:
  - activate: Putrid Imp
  - resolve: all
  - attack: ["Typhoid Mary, Fractured"]
  - choose: {modes: [3]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: A target that is chosen at random is one of the legal ones
players:
  Alice: {battlefield: [Witch Hunt]}
  Bob: {battlefield: [Leyline of Sanctity]}
  Carol: {}
  Dave: {}
script:
  - go_to: end
  - choose: {roll: 2}
  - resolve: all
  - expect: {Witch Hunt: {controller: Dave}}
---
title: Chaos Defiler's random permanent is one that can be destroyed
players:
  Alice: {battlefield: [{card: Chaos Defiler, entering: true}]}
  Bob: {battlefield: [Darksteel Ingot]}
  Carol: {battlefield: [Sol Ring]}
  Dave: {battlefield: [Darksteel Myr]}
script:
  - resolve: all
  - expect: {Carol: {battlefield: 0}}

title: Rampage counts the blockers as it resolves
players:
  Alice: {battlefield: [Frost Giant, Mountain], hand: [Shock]}
  Bob: {battlefield: [3 Ornithopter]}
script:
  - attack: [Frost Giant]
  - block: {Ornithopter: Frost Giant}
  - block: {Ornithopter: Frost Giant}
  - block: {Ornithopter: Frost Giant}
  - {cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - expect: {Frost Giant: {pt: 6/6}}
---
title: Each rampage triggers, and keeps its bonus when a blocker goes
cards:
  - {name: Rager, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Rampage 1, rampage 2"}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Rager], hand: [Quick Ruin]}
  Bob: {battlefield: [3 Ornithopter]}
script:
  - attack: [Rager]
  - block: {Ornithopter: Rager}
  - block: {Ornithopter: Rager}
  - block: {Ornithopter: Rager}
  - expect: {stack: 2}
  - resolve: all
  - {cast: Quick Ruin, targets: [Ornithopter]}
  - resolve: all
  - expect: {Rager: {pt: 7/7}}

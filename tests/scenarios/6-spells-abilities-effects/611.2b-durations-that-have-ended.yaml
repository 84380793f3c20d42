title: A duration that ended before the effect began does not start again
players:
  Alice: {battlefield: [Pearlspear Courier, Elite Vanguard, 3 Plains]}
  Bob: {battlefield: [Forest, Akroan Mastiff, Plains], hand: [Burst of Strength]}
script:
  - {activate: Pearlspear Courier, targets: [Elite Vanguard]}
  - {activate: Akroan Mastiff, by: Bob, targets: [Pearlspear Courier]}
  - {cast: Burst of Strength, by: Bob, targets: [Pearlspear Courier]}
  - resolve: all
  - expect: {Elite Vanguard: {pt: 2/1}}
---
title: Control that was lost and regained has still ended the duration
cards:
  - {name: Snatch, cost: "{0}", type: Instant, text: "Gain control of target creature."}
players:
  Alice: {battlefield: [4 Island], hand: [Master Thief, Snatch]}
  Bob: {battlefield: [Sol Ring], hand: [Snatch]}
script:
  - cast: Master Thief
  - resolve: 1
  - {cast: Snatch, by: Bob, targets: [Master Thief]}
  - resolve: 1
  - {cast: Snatch, targets: [Master Thief]}
  - resolve: all
  - expect: {Master Thief: {controller: Alice}, Sol Ring: {controller: Bob}, cites: ["611.2b"]}
---
title: Untapping and tapping within one resolution ends the duration
cards:
  - {name: Jolt Twice, cost: "{0}", type: Instant, text: "Untap target permanent, then tap it."}
players:
  Alice: {battlefield: [Vedalken Shackles, 2 Island]}
  Bob: {battlefield: [Grizzly Bears], hand: [Jolt Twice]}
script:
  - {activate: Vedalken Shackles, targets: [Grizzly Bears]}
  - {cast: Jolt Twice, by: Bob, targets: [Vedalken Shackles]}
  - resolve: all
  - expect: {Vedalken Shackles: {tapped: true}, Grizzly Bears: {controller: Bob}}
---
title: A duration that begins again as the ability resolves does count
cards:
  - {name: Binding Post, cost: "{1}", type: Artifact, text: "{0}: Tap this artifact. Target creature gets +2/+2 for as long as this artifact remains tapped."}
players:
  Alice: {battlefield: [{card: Binding Post, tapped: true}, Grizzly Bears, Voltaic Key, Island]}
  Bob: {}
script:
  - {activate: Binding Post, targets: [Grizzly Bears]}
  - {activate: Voltaic Key, targets: [Binding Post]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}}

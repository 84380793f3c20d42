title: Backup lends its other abilities for a turn
players:
  Alice: {battlefield: [Grizzly Bears, 2 Wastes, Plains], hand: [Sigiled Sentinel]}
  Bob: {}
script:
  - cast: Sigiled Sentinel
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}, has: vigilance, lacks: backup}}
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}, lacks: vigilance}}
---
title: A copy's backup lends only what is printed below it, and nothing that was gained
cards:
  - {name: Coach, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Reach\nBackup 1\nFlying"}
  - {name: Sharpen, cost: "{0}", type: Instant,
     text: "Target creature gains deathtouch until end of turn."}
  - {name: Quick Twin, cost: "{0}", type: Instant, text: "Create a token that's a copy of target permanent."}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [{card: Coach, as: first}, Grizzly Bears, Serra's Blessing], hand: [Quick Twin, Quick Ruin]}
  Bob: {}
script:
  - {cast: Quick Twin, targets: [first]}
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Quick Ruin, targets: [Serra's Blessing]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3, has: flying, lacks: [reach, vigilance, backup]}}
---
title: Backup lends its abilities though its source has lost them since
cards:
  - {name: Quick Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
players:
  Alice: {battlefield: [Grizzly Bears], mana: WWW, hand: [Sigiled Sentinel, Quick Blank]}
  Bob: {}
script:
  - cast: Sigiled Sentinel
  - choose: Grizzly Bears
  - resolve: 1
  - {cast: Quick Blank, targets: [Sigiled Sentinel]}
  - resolve: all
  - expect: {Grizzly Bears: {has: vigilance}}

title: 610.3d (1) Cards exiled until two permanents leave come back together
players:
  Alice: {hand: [2 Banisher Priest, Day of Judgment], mana: WWWWWWWWWW}
  Bob: {battlefield: [Soul Warden, Essence Warden]}
script:
  - cast: Banisher Priest
  - resolve: all
  - cast: Banisher Priest
  - resolve: all
  - expect: {Bob: {exile: 2, life: 23}}
  - cast: Day of Judgment
  - resolve: all
  - expect: {Bob: {battlefield: 2, life: 25}}
---
title: Each day exiles another, and all return when it leaves
players:
  Alice: {battlefield: [2 Wastes, Plains, 2 Island], hand: [Brutal Cathar, 2 Opt]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Wastes, 2 Swamp], hand: [Murder]}
script:
  - cast: Brutal Cathar
  - choose: Grizzly Bears
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {daytime: night}
  - cast: Opt
  - resolve: all
  - cast: Opt
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - expect: {Bob: {exile: 2}}
  - {cast: Murder, targets: [Brutal Cathar], by: Bob}
  - resolve: all
  - expect: {Bob: {exile: 0}}
---
title: The card returns to the hand, and is never taken if the Bat goes first
players:
  Alice: {battlefield: [2 Wastes, 2 Swamp], hand: [2 Deep-Cavern Bat]}
  Bob: {battlefield: [2 Mountain], hand: [Grizzly Bears, 2 Shock]}
script:
  - cast: Deep-Cavern Bat
  - choose: Grizzly Bears
  - resolve: all
  - {cast: Shock, targets: [Deep-Cavern Bat], by: Bob}
  - resolve: all
  - expect: {Bob: {hand: {Grizzly Bears: 1}}}
  - cast: Deep-Cavern Bat
  - resolve: 1
  - {cast: Shock, targets: [Deep-Cavern Bat], by: Bob}
  - resolve: all
  - expect: {Bob: {exile: 0}}
---
title: Exile until it leaves does nothing if it has left already
cards:
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Jailer, cost: "{0}", type: Creature — Beast, text: "When this creature enters, exile target artifact until this creature leaves the battlefield.", pt: 1/2}
players:
  Alice: {hand: [2 Jailer, 2 Slay]}
  Bob: {battlefield: [{card: Relic, tapped: true}]}
script:
  - cast: Jailer
  - resolve: 1
  - {cast: Slay, targets: [Jailer]}
  - resolve: all
  - expect: {Relic: {tapped: true}}
  - cast: Jailer
  - resolve: all
  - expect: {Bob: {exile: 1}}
  - {cast: Slay, targets: [Jailer]}
  - resolve: 1
  - expect: {Relic: {tapped: false, controller: Bob}, stack: 0}

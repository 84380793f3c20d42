title: Guff Rewrites History can't be cast while a player has nothing to target
players:
  Alice: {battlefield: [3 Mountain], hand: [Guff Rewrites History]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Guff Rewrites History, targets: [Grizzly Bears], refused: 601.2c}
---
title: The ability of Vaevictis Asmadi is removed if any player controls no permanents
players:
  Alice: {battlefield: ["Vaevictis Asmadi, the Dire"]}
  Bob: {battlefield: [Island]}
  Carol: {}
script:
  - attack: {"Vaevictis Asmadi, the Dire": Bob}
  - expect: {stack: 0, cites: ["603.3d"]}
---
title: Kitesail Skirmisher has no target among the creatures that attack a battle with it
players:
  Alice: {battlefield: [Kitesail Skirmisher, Grizzly Bears, Invasion of Tarkir]}
  Bob: {}
script:
  - attack: {Kitesail Skirmisher: Invasion of Tarkir, Grizzly Bears: Invasion of Tarkir}
  - expect: {stack: 0, cites: ["603.3d"]}

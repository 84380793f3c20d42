title: A permanent that is turned face up was a face-down one
players:
  Alice: {battlefield: [Sumala Sentry, 9 Forest], hand: [Pine Walker]}
  Bob: {}
script:
  - {cast: Pine Walker, with: morph}
  - resolve: all
  - special: Pine Walker
  - resolve: all
  - expect: {Sumala Sentry: {pt: 2/4}}
---
title: Turning face up keeps counters, damage and combat, and triggers no entering
players:
  Alice:
    battlefield: [{card: Exalted Angel, face_down: true, as: angel, counters: {+1/+1: 1}}, Soul Warden, 2 Wastes, 2 Plains]
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [angel]
  - block: {Grizzly Bears: angel}
  - special: angel
  - expect: {stack: 0}
  - go_to: main2
  - expect: {Exalted Angel: {pt: 5/6, damage: 2}, Alice: {life: 25}}
---
title: A ban on a name does not stop a face-down spell
players:
  Alice: {battlefield: [4 Wastes, 2 Plains], hand: [Exalted Angel]}
  Bob: {battlefield: [Nevermore]}
script:
  - {choose: Exalted Angel, by: Bob}
  - {cast: Exalted Angel, refused: true}
  - {cast: Exalted Angel, with: morph}
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: A face-down creature that would have no morph ability can't be turned up
players:
  Alice:
    battlefield: [{card: Exalted Angel, face_down: true, as: angel}, Humility, 2 Wastes, 2 Plains]
  Bob: {}
script:
  - {special: angel, refused: true}
---
title: A copy of a face-down creature is a face-up 2/2 with nothing
players:
  Alice:
    battlefield: [{card: Exalted Angel, face_down: true, as: angel}, 5 Wastes, 2 Plains, Island]
    hand: [{card: Clone, as: twin}]
  Bob: {}
script:
  - cast: Clone
  - choose: angel
  - resolve: all
  - expect: {twin: {pt: 2/2, is_not: face down, colors: ""}}
  - {special: twin, refused: true}
---
title: A face-down creature stays so
players:
  Alice: {battlefield: [Island], hand: [Unable to Scream]}
  Bob: {battlefield: [{card: Exalted Angel, face_down: true, as: angel}, 2 Wastes, 2 Plains]}
script:
  - {cast: Unable to Scream, targets: [angel]}
  - resolve: all
  - {special: angel, by: Bob, refused: true}
  - expect: {angel: {pt: 0/2, is: [Toy, artifact]}}
---
title: A face-down creature enters
players:
  Alice: {battlefield: ["Kadena, Slinking Sorcerer"], hand: [Willbender]}
  Bob: {}
script:
  - {cast: Willbender, with: morph}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: A card returns face down as a land (708.2)
players:
  Alice: {battlefield: ["Yedora, Grave Gardener", {card: Grizzly Bears, as: bears}], hand: [Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [bears]}
  - resolve: all
  - expect: {bears: {is: [Land, Forest, face down], is_not: [Creature], could_produce: G}}
---
title: A permanent can't be turned face up in an opponent's turn
players:
  Alice: {battlefield: [Karlov Watchdog]}
  Bob: {battlefield: [{card: Willbender, face_down: true}, 2 Island]}
script:
  - {special: Willbender, by: Bob, refused: true}
  - go_to: {turn: 2, step: main1}
  - {special: Willbender, by: Bob}
  - expect: {Willbender: {pt: 1/2}}

title: Hinata takes {1} off for each target, and adds it for opponents
players:
  Alice: {battlefield: ["Hinata, Dawn-Crowned", 2 Mountain, Grizzly Bears], hand: [Cone of Flame]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice], refused: true}
  - {cast: Cone of Flame, targets: [Grizzly Bears, Alice, Bob]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Battlefield Thaumaturge counts a creature once, however often it is targeted
players:
  Alice: {battlefield: [Battlefield Thaumaturge, Grizzly Bears, Forest, Plains], hand: [Common Bond]}
  Bob: {}
script:
  - {cast: Common Bond, targets: [Grizzly Bears, Grizzly Bears]}
  - expect: {Alice: {tapped: 2}}
---
title: Belt of Giant Strength costs less by the power of its target
players:
  Alice: {battlefield: [Belt of Giant Strength, Grizzly Bears, Colossal Dreadmaw, 4 Wastes]}
  Bob: {}
script:
  - {activate: Belt of Giant Strength, targets: [Grizzly Bears], refused: true}
  - {activate: Belt of Giant Strength, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: {Colossal Dreadmaw: {pt: 10/10}, Alice: {tapped: 4}}
---
title: Dragonfire Blade costs less for each color of its target
players:
  Alice: {battlefield: [Dragonfire Blade, Watchwolf, 4 Wastes]}
  Bob: {}
script:
  - {activate: Dragonfire Blade, targets: [Watchwolf]}
  - expect: {Alice: {tapped: 2}}
---
title: Esior adds {3} only for a commander
format: commander
players:
  Alice: {battlefield: [2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [{card: "Esior, Wardwing Familiar", commander: true}, Grizzly Bears]}
script:
  - {cast: Shock, targets: ["Esior, Wardwing Familiar"], refused: true}
  - {cast: Shock, targets: [Grizzly Bears]}
---
title: No One Left Behind is cheap only for a small card
players:
  Alice: {battlefield: [2 Swamp], hand: [No One Left Behind], graveyard: [Grizzly Bears, Serra Angel]}
  Bob: {}
script:
  - {cast: No One Left Behind, targets: [Serra Angel], refused: true}
  - {cast: No One Left Behind, targets: [Grizzly Bears]}
---
title: Visions of Glory's flashback counts a commander in the command zone, but not from the hand
format: commander
players:
  Alice: {battlefield: [4 Plains], command: ["Avacyn, Angel of Hope"], graveyard: [Visions of Glory], hand: [Visions of Glory]}
  Bob: {}
script:
  - {cast: Visions of Glory, from: hand, refused: true}
  - {cast: Visions of Glory, with: flashback}
  - expect: {Alice: {tapped: 2}}
---
title: Catalyst Stone changes only flashback costs
players:
  Alice: {battlefield: [Catalyst Stone, 2 Island], hand: [Think Twice]}
  Bob: {}
script:
  - cast: Think Twice
  - resolve: all
  - expect: {Alice: {tapped: 2}}
  - go_to: {turn: 3, step: main1}
  - {cast: Think Twice, with: flashback}
  - expect: {Alice: {tapped: 1}}
---
title: Rowan's X is fixed as her ability resolves
players:
  Alice: {battlefield: ["Rowan, Scion of War", 6 Mountain], hand: [2 Shock, Hill Giant]}
  Bob: {}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - activate: "Rowan, Scion of War"
  - resolve: all
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - cast: Hill Giant
  - expect: {Alice: {tapped: {Mountain: 4}}}
---
title: Eluge takes blue mana off the first instant only
players:
  Alice: {battlefield: ["Eluge, the Shoreless Sea", {card: Island, counters: {flood: 1}}, Island], hand: [2 Opt]}
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - expect: {Alice: {tapped: 0}}
  - cast: Opt
  - expect: {Alice: {tapped: 1}}
---
title: Valiant Changeling's reduction stops at {5}
players:
  Alice: {battlefield: [Changeling Outcast, 3 Plains, Sphere of Resistance], hand: [Valiant Changeling]}
  Bob: {}
script:
  - cast: Valiant Changeling
  - expect: {Alice: {tapped: 3}}
---
title: Shadow of Mortality costs less by the life that is missing
players:
  Alice: {life: 9, battlefield: [5 Swamp], hand: [Shadow of Mortality]}
  Bob: {}
script:
  - cast: Shadow of Mortality
  - expect: {Alice: {tapped: 4}}
---
title: Dargo counts what was sacrificed earlier and what is sacrificed for him once each
players:
  Alice: {battlefield: [Mountain, 2 Ornithopter, Mogg Fanatic], hand: ["Dargo, the Shipwrecker"]}
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - cast: "Dargo, the Shipwrecker"
  - choose: [Ornithopter, Ornithopter]
  - resolve: all
  - expect: {Alice: {battlefield: 2}}
---
title: Inquisitive Glimmer lessens an unlock cost
players:
  Alice: {battlefield: [Inquisitive Glimmer, Bottomless Pool, 4 Island]}
  Bob: {}
script:
  - special: Locker Room
  - expect: {Alice: {tapped: 4}}
---
title: Exiled Doomsayer adds to a morph cost
players:
  Alice: {battlefield: [Exiled Doomsayer, {card: Willbender, face_down: true}, 4 Island]}
  Bob: {}
script:
  - special: Willbender
  - expect: {Alice: {tapped: 4}}
---
title: Cosmos Charger foretells for {1} on another player's turn
players:
  Alice: {}
  Bob: {battlefield: [Cosmos Charger, Island], hand: [Behold the Multiverse]}
script:
  - {special: Behold the Multiverse, by: Bob}
  - expect: {Bob: {exile: 1}}
---
title: Creatures pay for a waterbent X, but not for the rest
players:
  Alice: {battlefield: [2 Island, 2 Grizzly Bears], hand: [Crashing Wave]}
  Bob: {battlefield: [Hill Giant, Serra Angel, Wall of Wood]}
script:
  - {cast: Crashing Wave, x: 3, targets: [Hill Giant], refused: true}
  - {cast: Crashing Wave, x: 2, targets: [Hill Giant, Serra Angel]}
  - expect: {Alice: {tapped: 4}}
---
title: Invigorate needs an opponent who can gain life, and its caster picks which
players:
  Alice: {battlefield: [{card: Forest, tapped: true}, Grizzly Bears], hand: [2 Invigorate]}
  Bob: {}
  Cara: {battlefield: [2 Mountain], hand: [Skullcrack]}
script:
  - {cast: Invigorate, with: alternative, targets: [Grizzly Bears]}
  - choose: Cara
  - resolve: all
  - expect: {Bob: {life: 20}, Cara: {life: 23}}
  - {cast: Skullcrack, by: Cara, targets: [Bob]}
  - resolve: all
  - {cast: Invigorate, with: alternative, targets: [Grizzly Bears], refused: true}
---
title: Skyshroud Cutter gives every other player life
players:
  Alice: {battlefield: [Forest], hand: [Skyshroud Cutter]}
  Bob: {}
  Cara: {}
script:
  - {cast: Skyshroud Cutter, with: alternative}
  - expect: {Alice: {life: 20}, Bob: {life: 25}, Cara: {life: 25}}
---
title: Foil needs two cards besides itself, one an Island
players:
  Alice: {battlefield: [2 Mountain], hand: [2 Shock]}
  Bob: {hand: [Foil, Island]}
  Cara: {hand: [Foil, Island, Forest]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Foil, by: Bob, with: alternative, targets: [Shock], refused: true}
  - {cast: Foil, by: Cara, with: alternative, targets: [Shock]}
  - resolve: all
  - expect: {Cara: {graveyard: 3}, Bob: {life: 20}}
---
title: Once Upon a Time is free only as a player's first spell of the game
players:
  Alice: {hand: [2 Once Upon a Time]}
  Bob: {}
script:
  - {cast: Once Upon a Time, with: alternative}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {cast: Once Upon a Time, with: alternative, refused: true}
---
title: Intrepid Adversary triggers once, for as many times as were paid
players:
  Alice: {battlefield: [{card: Intrepid Adversary, entering: true}, 5 Plains]}
  Bob: {}
script:
  - resolve: 1
  - choose: yes
  - choose: 2
  - expect: {stack: 1, Alice: {tapped: 4}}
  - resolve: all
  - expect: {Intrepid Adversary: {pt: 5/3}}

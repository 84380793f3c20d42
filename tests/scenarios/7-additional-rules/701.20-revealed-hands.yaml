title: Last Rites takes a card for each one discarded
players:
  Alice: {battlefield: [3 Swamp], hand: [Last Rites, 2 Forest]}
  Bob: {hand: [3 Shock, Island]}
script:
  - {cast: Last Rites, targets: [Bob]}
  - resolve: all
  - choose: [Forest, Forest]
  - expect: {Bob: {hand: {Shock: 1, Island: 1}}}
---
title: Cloak and Dagger give a card back to the hand that it came from
players:
  Alice: {battlefield: [Plains, 5 Swamp], hand: ["Cloak and Dagger, Entwined", Murder]}
  Bob: {battlefield: [Hill Giant], hand: [Shock]}
script:
  - cast: "Cloak and Dagger, Entwined"
  - resolve: all
  - choose: Bob
  - choose: Hill Giant
  - choose: yes
  - choose: Shock
  - expect: {Bob: {exile: {Shock: 1}}}
  - {cast: Murder, targets: ["Cloak and Dagger, Entwined"]}
  - resolve: all
  - expect: {Bob: {hand: {Shock: 1}}}
---
title: Distended Mindbender takes a small card and a large one
players:
  Alice: {battlefield: [8 Swamp], hand: [Distended Mindbender]}
  Bob: {hand: [2 Shock, Craw Wurm, Island]}
script:
  - cast: Distended Mindbender
  - resolve: all
  - expect: {Bob: {graveyard: {Shock: 1, Craw Wurm: 1, Island: 0}}}
---
title: Noxious Vapors spares lands and a card of each color
players:
  Alice: {battlefield: [3 Swamp], hand: [Noxious Vapors, 2 Opt]}
  Bob: {hand: [2 Shock, Sol Ring, Island]}
script:
  - cast: Noxious Vapors
  - resolve: all
  - expect: {Bob: {hand: {Shock: 1, Island: 1, Sol Ring: 0}}, Alice: {hand: 1}}
---
title: With Rakdos Augermage each picks the other's discard
players:
  Alice: {battlefield: [Rakdos Augermage], hand: [Shock, Opt]}
  Bob: {hand: [Forest, Island]}
script:
  - {activate: Rakdos Augermage, targets: [Bob]}
  - resolve: all
  - {choose: Opt, by: Bob}
  - choose: Island
  - expect: {Alice: {graveyard: {Opt: 1}}, Bob: {graveyard: {Island: 1}}}
---
title: Struggle for Sanity leaves the opponent the odd card
players:
  Alice: {battlefield: [4 Swamp], hand: [Struggle for Sanity]}
  Bob: {hand: [5 Shock]}
script:
  - {cast: Struggle for Sanity, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 3, graveyard: 2, exile: 0}}
---
title: Friendly Fire hurts the creature and its controller
players:
  Alice: {battlefield: [4 Mountain], hand: [Friendly Fire]}
  Bob: {battlefield: [Craw Wurm], hand: [Gray Ogre]}
script:
  - {cast: Friendly Fire, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Bob: {life: 17}, Craw Wurm: {damage: 3}}
---
title: Hour of Glory empties the hand of a God's namesakes only
players:
  Alice: {battlefield: [8 Swamp], hand: [2 Hour of Glory]}
  Bob: {battlefield: [Hazoret the Fervent, Hill Giant], hand: [Hazoret the Fervent, Hill Giant]}
script:
  - {cast: Hour of Glory, targets: [Hill Giant]}
  - resolve: all
  - {cast: Hour of Glory, targets: [Hazoret the Fervent]}
  - resolve: all
  - expect: {Bob: {hand: {Hill Giant: 1, Hazoret the Fervent: 0}, exile: 3}}
---
title: Legion's End leaves another player's namesakes
players:
  Alice: {battlefield: [2 Swamp, Grizzly Bears], hand: ["Legion's End"]}
  Bob: {battlefield: [2 Grizzly Bears], hand: [Grizzly Bears], graveyard: [Grizzly Bears]}
script:
  - {cast: "Legion's End", targets: ["Bob's Grizzly Bears"]}
  - resolve: all
  - expect: {Bob: {exile: 4}, Alice: {exile: 0}}
---
title: Deicide looks at the card, which is a God whatever the devotion
players:
  Alice: {battlefield: [2 Plains], hand: [Deicide]}
  Bob: {battlefield: ["Thassa, God of the Sea"], library: ["Thassa, God of the Sea"]}
script:
  - {cast: Deicide, targets: ["Thassa, God of the Sea"]}
  - resolve: all
  - expect: {Bob: {exile: 2}}
---
title: Vault 21 pays for each card with a match
start: upkeep
players:
  Alice: {battlefield: [{card: "Vault 21: House Gambit", counters: {lore: 2}}], hand: [Shock, Opt, Hill Giant]}
  Bob: {}
script:
  - go_to: main1
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 2}}}
---
title: Baleful Stare counts Mountains and red cards
players:
  Alice: {battlefield: [3 Island], hand: [Baleful Stare]}
  Bob: {hand: [Mountain, Shock, Opt]}
script:
  - {cast: Baleful Stare, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Worldpurge leaves each player seven cards
players:
  Alice: {battlefield: [8 Island], hand: [Worldpurge]}
  Bob: {battlefield: [2 Forest]}
script:
  - cast: Worldpurge
  - resolve: all
  - expect: {Alice: {hand: 7, library: 41}, Bob: {hand: 2}}
---
title: Stromgald Spy keeps the hand revealed after combat
players:
  Alice: {battlefield: [Stromgald Spy]}
  Bob: {hand: [Shock]}
script:
  - attack: [Stromgald Spy]
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {life: 20}, Wastes: {zone: hand, seen_by: [Alice, Bob]}}
---
title: Grimoire Thief counters spells with the names that it exiled
players:
  Alice: {battlefield: [Grimoire Thief, Island]}
  Bob: {battlefield: [Mountain], hand: [Shock], library: [Shock]}
script:
  - attack: [Grimoire Thief]
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Alice]}
  - activate: Grimoire Thief
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: Vault 13 returns two and puts the rest under their libraries
players:
  Alice: {battlefield: [4 Plains, Grizzly Bears], hand: ["Vault 13: Dweller's Journey"]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: "Vault 13: Dweller's Journey"
  - resolve: all
  - expect: {anyone: {exile: 2}}
  - go_to: {turn: 5, step: main1}
  - resolve: 1
  - expect: {anyone: {exile: 0}, Bob: {battlefield: 1}}

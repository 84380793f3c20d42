title: Rosheen's mana pays any part of a cost with X, and no other cost
players:
  Alice: {battlefield: [Rosheen Meanderer, Mountain], hand: [Blaze, Mind Stone]}
  Bob: {}
script:
  - {cast: Mind Stone, refused: true}
  - {cast: Blaze, x: 4, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Only black mana pays for Crypt Rats' X
players:
  Alice: {battlefield: [Crypt Rats, 2 Swamp, 2 Mountain]}
  Bob: {}
script:
  - {activate: Crypt Rats, x: 3, refused: true}
  - {activate: Crypt Rats, x: 2}
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {untapped: {Mountain: 2}}}
---
title: Any mana pays for the rest of Consume Spirit
players:
  Alice: {battlefield: [3 Swamp, 3 Mountain], hand: [Consume Spirit]}
  Bob: {}
script:
  - {cast: Consume Spirit, x: 3, targets: [Bob], refused: true}
  - {cast: Consume Spirit, x: 2, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: A reduction may come off Consume Spirit's X, and an increase takes any mana
players:
  Alice: {battlefield: [3 Swamp, 2 Mountain, Jet Medallion, Sphere of Resistance], hand: [Consume Spirit]}
  Bob: {}
script:
  - {cast: Consume Spirit, x: 3, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Myr Superion takes mana from creatures alone
players:
  Alice: {battlefield: [3 Forest, 2 Llanowar Elves], hand: [2 Myr Superion]}
  Bob: {}
script:
  - cast: Myr Superion
  - resolve: all
  - expect: {Alice: {untapped: {Forest: 3}}}
  - {cast: Myr Superion, refused: true}
---
title: Myr Superion takes the creatures' mana from a pool that has more of its type
players:
  Alice: {battlefield: [2 Forest, 2 Llanowar Elves], hand: [2 Myr Superion]}
  Bob: {}
script:
  - activate: Llanowar Elves
  - activate: Llanowar Elves
  - activate: Forest
  - activate: Forest
  - cast: Myr Superion
  - resolve: all
  - expect: {Alice: {mana: GG}}
  - {cast: Myr Superion, refused: true}
---
title: Wild Growth's mana is not a basic land's, for Imperiosaur
players:
  Alice: {battlefield: [3 Forest, {card: Wild Growth, attached_to: Forest}], hand: [Imperiosaur, Forest]}
  Bob: {}
script:
  - {cast: Imperiosaur, refused: true}
  - play: Forest
  - cast: Imperiosaur
---
title: Security Rhox is cheap only with Treasures
players:
  Alice: {battlefield: [Forest, Mountain, {token: Treasure, count: 3}], hand: [2 Security Rhox]}
  Bob: {}
script:
  - {cast: Security Rhox, with: alternative}
  - resolve: all
  - expect: {Alice: {tapped: 0}}
  - {cast: Security Rhox, with: alternative, refused: true}
---
title: Hogaak is paid for with creatures and cards, and never with lands
players:
  Alice: {battlefield: [7 Swamp, Grizzly Bears], graveyard: ["Hogaak, Arisen Necropolis", 5 Island], hand: [Diregraf Ghoul, Walking Corpse]}
  Bob: {}
script:
  - {cast: "Hogaak, Arisen Necropolis", refused: true}
  - cast: Walking Corpse
  - resolve: all
  - cast: "Hogaak, Arisen Necropolis"
  - resolve: all
  - expect: {Alice: {graveyard: 0, untapped: {Swamp: 5}}}
---
title: Corrupted Crossroads' colored mana is for devoid spells, not all colorless ones
players:
  Alice: {battlefield: [Corrupted Crossroads], hand: [Sludge Crawler, Diregraf Ghoul]}
  Bob: {}
script:
  - {cast: Diregraf Ghoul, refused: true}
  - cast: Sludge Crawler
---
title: Thran Turbine's mana pays for abilities and not for spells
start: upkeep
players:
  Alice: {battlefield: [Thran Turbine, {token: Clue}, Island], hand: [Impulse]}
  Bob: {}
script:
  - resolve: all
  - {cast: Impulse, refused: true}
  - activate: Clue
  - expect: {Alice: {untapped: {Island: 1}}}
---
title: Henge Walker wants three mana of one color
players:
  Alice: {battlefield: [5 Plains, Island], hand: [2 Henge Walker]}
  Bob: {}
script:
  - {cast: Henge Walker, pay: [Plains, Plains, Plains]}
  - resolve: all
  - cast: Henge Walker
  - resolve: all
  - expect: {Henge Walker: {pt: 3/3}}
  - expect: {Henge Walker: {pt: 2/2}}
---
title: Berg Strider looks for mana from snow sources
players:
  Alice: {battlefield: [4 Island, Snow-Covered Island], hand: [Berg Strider]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Berg Strider
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {tapped: true}}

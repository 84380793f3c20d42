title: Tezzeret takes {2} off only the first ability of an artifact
players:
  Alice: {battlefield: ["Tezzeret, Betrayer of Flesh", 2 Jayemdae Tome, 5 Wastes]}
  Bob: {}
script:
  - activate: Jayemdae Tome
  - expect: {Alice: {tapped: 3}}
  - {activate: Jayemdae Tome, refused: true}
---
title: A mana ability uses up Tezzeret's discount
players:
  Alice: {battlefield: ["Tezzeret, Betrayer of Flesh", Jayemdae Tome, Mox Ruby, 3 Wastes], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - {activate: Jayemdae Tome, refused: true}
---
title: With Tezzeret only one Signet is free
players:
  Alice: {battlefield: ["Tezzeret, Betrayer of Flesh", Azorius Signet, Boros Signet], hand: [Hill Giant, Gray Ogre]}
  Bob: {}
script:
  - {cast: Hill Giant, refused: true}
  - cast: Gray Ogre
  - expect: {Alice: {mana: ""}}
---
title: A Signet that pays for the first ability gets no discount from Tezzeret
players:
  Alice: {battlefield: ["Tezzeret, Betrayer of Flesh", Azorius Signet, Jayemdae Tome]}
  Bob: {}
script:
  - {activate: Jayemdae Tome, refused: true}
---
title: The ability that is begun first has Tezzeret's discount, though an artifact pays for it
players:
  Alice: {battlefield: ["Tezzeret, Betrayer of Flesh", Sol Ring, Jayemdae Tome]}
  Bob: {}
script:
  - activate: Jayemdae Tome
  - expect: {stack: 1}
---
title: Oppressive Rays makes a mana ability cost {3}
players:
  Alice: {battlefield: [Birds of Paradise, 2 Wastes], hand: [Llanowar Elves, Wastes]}
  Bob: {battlefield: [{card: Oppressive Rays, attached_to: Birds of Paradise}]}
script:
  - {cast: Llanowar Elves, refused: true}
  - {activate: Birds of Paradise, refused: true}
  - play: Wastes
  - cast: Llanowar Elves
  - expect: {Alice: {untapped: 0, mana: ""}}
---
title: Gloom taxes a white enchantment's ability
players:
  Alice: {battlefield: [Gloom, Sacred Mesa, 4 Plains], hand: [Plains]}
  Bob: {}
script:
  - {activate: Sacred Mesa, refused: true}
  - play: Plains
  - activate: Sacred Mesa
---
title: New creatures pay for Heirloom Epic, and other artifacts don't
players:
  Alice: {battlefield: [Heirloom Epic, {card: Grizzly Bears, count: 3, new: true}, Howling Mine], hand: [Wastes]}
  Bob: {}
script:
  - {activate: Heirloom Epic, refused: true}
  - play: Wastes
  - activate: Heirloom Epic
  - resolve: all
  - expect: {Alice: {hand: 1, untapped: {Howling Mine: 1, Grizzly Bears: 0}}}
---
title: Only legendary permanents make Mobilized District cheaper
players:
  Alice: {battlefield: [Mobilized District, Jace Beleren, "Isamaru, Hound of Konda", Grizzly Bears, 4 Wastes]}
  Bob: {}
script:
  - {activate: Mobilized District, ability: 2, pay: [Wastes, Wastes]}
  - resolve: all
  - expect: {Mobilized District: {pt: 3/3}}
---
title: Merseine is loosened by the creature's controller, for its mana cost
players:
  Alice: {battlefield: [2 Forest, {card: Merseine, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Grizzly Bears, 2 Forest, 2 Wastes]}
script:
  - {activate: Merseine, refused: true}
  - {activate: Merseine, by: Bob, pay: [Wastes, Wastes], refused: true}
  - {activate: Merseine, by: Bob}
  - resolve: all
  - expect: {Merseine: {counters: {net: 2}}, Bob: {tapped: 2}}
---
title: Heart of Kiran is crewed with a loyalty counter, and another Vehicle is not
players:
  Alice: {battlefield: [Heart of Kiran, "Smuggler's Copter", Jace Beleren]}
  Bob: {}
script:
  - {activate: "Smuggler's Copter", refused: true}
  - activate: Heart of Kiran
  - resolve: all
  - expect: {Heart of Kiran: {pt: 4/4}, Jace Beleren: {counters: {loyalty: 2}}}
---
title: Baron Helmut Zemo's boast counts black symbols
players:
  Alice: {battlefield: [Baron Helmut Zemo], graveyard: [3 Phyrexian Obliterator, Phyrexian Arena], hand: [Dark Ritual], mana: ""}
  Bob: {}
script:
  - attack: [Baron Helmut Zemo]
  - {activate: Baron Helmut Zemo, refused: true}
---
title: Baron Helmut Zemo casts three of four copies
players:
  Alice: {battlefield: [Baron Helmut Zemo], graveyard: [4 Phyrexian Obliterator]}
  Bob: {}
script:
  - attack: [Baron Helmut Zemo]
  - activate: Baron Helmut Zemo
  - resolve: all
  - expect: {Alice: {exile: 4, battlefield: {Phyrexian Obliterator: 3}}}
---
title: The Dominion Bracelet costs less by its bearer's power
players:
  Alice: {battlefield: [Colossal Dreadmaw, {card: The Dominion Bracelet, attached_to: Colossal Dreadmaw}, 9 Wastes]}
  Bob: {}
script:
  - {activate: Colossal Dreadmaw, targets: [Bob]}
  - expect: {Alice: {tapped: 8, exile: 1}}
---
title: Hibernation's End searches when its upkeep is paid
start: upkeep
players:
  Alice: {battlefield: ["Hibernation's End", Forest], library: [Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - choose: yes
  - resolve: all
  - expect: {Alice: {battlefield: {Llanowar Elves: 1}}}
---
title: Mana Cache pays for another player's spell, in their turn before the end step
players:
  Alice: {hand: [Mind Stone, Spectral Sailor, Alpha Myr], battlefield: []}
  Bob: {battlefield: [{card: Mana Cache, counters: {charge: 3}}]}
script:
  - cast: Mind Stone
  - resolve: all
  - expect: {Mana Cache: {counters: {charge: 1}}}
  - go_to: end
  - resolve: all
  - {activate: Mana Cache, refused: true}
---
title: Artifact Possession sees a mana ability that has no {T}
players:
  Alice: {battlefield: ["Ashnod's Altar", Grizzly Bears]}
  Bob: {battlefield: [{card: Artifact Possession, attached_to: "Ashnod's Altar"}]}
script:
  - activate: "Ashnod's Altar"
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: Taeko grows when a creature leaves without dying
players:
  Alice: {battlefield: ["Taeko, the Patient Avalanche", 2 Grizzly Bears, Island, Mountain], hand: [Shock, Unsummon]}
  Bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: 1
  - expect: {stack: 0}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {"Taeko, the Patient Avalanche": {counters: {"+1/+1": 1}}}

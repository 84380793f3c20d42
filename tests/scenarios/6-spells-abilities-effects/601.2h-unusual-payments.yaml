title: Hierophant Bio-Titan costs {2} less for each counter that is removed
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 5}}, 4 Forest], hand: [Hierophant Bio-Titan]}
  Bob: {}
script:
  - {cast: Hierophant Bio-Titan, x: 3, refused: true}
  - {cast: Hierophant Bio-Titan, x: 4}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}, Hierophant Bio-Titan: {mana_value: 12}}
---
title: Professor Hojo lessens only the first ability that targets a creature of his controller's
players:
  Alice: {battlefield: [Professor Hojo, Vulshok Morningstar, Grizzly Bears, 2 Wastes]}
  Bob: {}
script:
  - {activate: Vulshok Morningstar, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {tapped: 0}}
  - {activate: Vulshok Morningstar, targets: [Professor Hojo]}
  - expect: {Alice: {tapped: 2}}
---
title: Primordial Mist's card is exiled face up, and may be played
players:
  Alice: {battlefield: [Primordial Mist, {card: Willbender, face_down: true}, 2 Island]}
  Bob: {}
script:
  - activate: Primordial Mist
  - resolve: all
  - cast: Willbender
---
title: Swallow Whole's counter goes on the creature that was tapped
players:
  Alice: {battlefield: [Plains, Grizzly Bears], hand: [Swallow Whole]}
  Bob: {battlefield: [{card: Hill Giant, tapped: true}]}
script:
  - {cast: Swallow Whole, targets: [Hill Giant]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3, tapped: true}}
---
title: Blood on the Snow returns a card after either mode, even one that it destroyed
players:
  Alice: {battlefield: [3 Swamp, 3 Snow-Covered Swamp, Gray Ogre, Hill Giant], hand: [Blood on the Snow]}
  Bob: {}
script:
  - {cast: Blood on the Snow, modes: [1]}
  - resolve: all
  - expect: {Alice: {battlefield: {Gray Ogre: 1, Hill Giant: 0}}}
---
title: Boreal Outrider wants snow mana of the spell's own color
players:
  Alice: {battlefield: [Boreal Outrider, Forest, Snow-Covered Island, Snow-Covered Forest], hand: [Grizzly Bears, Llanowar Elves]}
  Bob: {}
script:
  - {cast: Grizzly Bears, pay: [Forest, Snow-Covered Island]}
  - resolve: all
  - cast: Llanowar Elves
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}, Llanowar Elves: {pt: 2/2}}
---
title: Primeval Spawn enters only if mana was spent, and casts spells within its total
players:
  Alice: {battlefield: [Omniscience, Viscera Seer], mana: WUBRGCCCCC, hand: [2 Primeval Spawn], library: [2 Colossal Dreadmaw, Hill Giant]}
  Bob: {}
script:
  - {cast: Primeval Spawn, with: free}
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - cast: Primeval Spawn
  - resolve: all
  - activate: Viscera Seer
  - choose: Primeval Spawn
  - resolve: 1
  - expect: {stack: 3}
  - resolve: all
  - expect: {Alice: {battlefield: {Colossal Dreadmaw: 1, Hill Giant: 1}}}
---
title: Dance with Calamity casts nothing once the total is past 13
players:
  Alice: {battlefield: [8 Mountain], hand: [Dance with Calamity], library: [3 Colossal Dreadmaw], filler: none}
  Bob: {}
script:
  - cast: Dance with Calamity
  - resolve: all
  - choose: yes
  - choose: yes
  - choose: yes
  - expect: {Alice: {exile: 3}}
---
title: Dance with Calamity casts all that was exiled, if its player stops in time
players:
  Alice: {battlefield: [8 Mountain], hand: [Dance with Calamity], library: [3 Colossal Dreadmaw], filler: none}
  Bob: {}
script:
  - cast: Dance with Calamity
  - resolve: all
  - choose: yes
  - choose: yes
  - choose: no
  - expect: {Alice: {battlefield: {Colossal Dreadmaw: 2}, library: 1}}
---
title: Havengul Lich gains the abilities of the card, even if that is cast face down
players:
  Alice: {battlefield: [Havengul Lich, 4 Wastes]}
  Bob: {graveyard: [Fledgling Mawcor]}
script:
  - {activate: Havengul Lich, targets: [Fledgling Mawcor]}
  - resolve: all
  - {cast: Fledgling Mawcor, with: morph}
  - resolve: all
  - {activate: Havengul Lich, ability: 2, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: Danse Macabre adds only the toughness of its controller's creature
players:
  Alice: {battlefield: [5 Swamp, Grizzly Bears], hand: [Danse Macabre]}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - cast: Danse Macabre
  - resolve: all
  - choose: {roll: 12}
  - choose: Colossal Dreadmaw
  - expect: {Alice: {battlefield: {Colossal Dreadmaw: 1, Grizzly Bears: 0}}}
---
title: Yennett draws a card whose mana value is even
players:
  Alice: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Grizzly Bears]}
  Bob: {}
script:
  - attack: ["Yennett, Cryptic Sovereign"]
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: Tasha puts her counter on the card that she exiles, and can then cast it
players:
  Alice: {battlefield: [{card: "Tasha, the Witch Queen", counters: {loyalty: 4}}]}
  Bob: {graveyard: [Divination]}
script:
  - {activate: "Tasha, the Witch Queen", ability: "+1", targets: [Divination]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: "Tasha, the Witch Queen", ability: 2}
  - resolve: all
  - expect: {Alice: {hand: 4, battlefield: {Demon: 1}}}
---
title: Sanity Grinding mills once, for all the blue symbols
players:
  Alice: {battlefield: [3 Island], hand: [Sanity Grinding], library: [Counterspell, Opt]}
  Bob: {}
script:
  - {cast: Sanity Grinding, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {graveyard: 3}}
---
title: Inferno Trap needs two different creatures to have dealt damage
players:
  Alice: {battlefield: [2 Prodigal Sorcerer]}
  Bob: {battlefield: [Mountain], hand: [Inferno Trap]}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - {cast: Inferno Trap, by: Bob, with: alternative, targets: [Prodigal Sorcerer], refused: true}
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - {cast: Inferno Trap, by: Bob, with: alternative, targets: [Prodigal Sorcerer]}
---
title: Baral and Kari Zev's token, made if nothing is cast, has haste
players:
  Alice: {battlefield: [Baral and Kari Zev, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {First Mate Ragavan: {has: [haste]}}
---
title: Namor makes a Merfolk for each blue symbol
players:
  Alice: {battlefield: [Namor the Sub-Mariner, 3 Island], hand: [Concentrate], mana: U}
  Bob: {}
script:
  - cast: Concentrate
  - resolve: all
  - expect: {Alice: {battlefield: {Merfolk: 2}}}
---
title: Creatures of three colors that one cost sacrifices see each other die
players:
  Alice: {mana: RRR, battlefield: [Blood Artist, Hissing Iguanar, Grizzly Bears, Dragon's Herald]}
  Bob: {}
script:
  - activate: Dragon's Herald
  - expect: {stack: 6}
---
title: This card and two others leave the graveyard as one event
players:
  Alice: {battlefield: ["Quintorius, Field Historian"], graveyard: [3 Say Its Name]}
  Bob: {}
script:
  - activate: Say Its Name
  - resolve: all
  - expect: {Alice: {exile: 3, battlefield: {Spirit: 1}}}
---
title: Of the cards that one cost exiles together, only the others come back
players:
  Alice: {mana: UUUUUU, battlefield: [Mechtitan Core, 4 Ornithopter], hand: [Unsummon]}
  Bob: {}
script:
  - {activate: Mechtitan Core, ability: 1}
  - resolve: all
  - {cast: Unsummon, targets: [Mechtitan]}
  - resolve: all
  - expect: {Alice: {battlefield: {Ornithopter: 4}, exile: {Mechtitan Core: 1}}}

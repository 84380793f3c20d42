title: Choose two means two different modes
players:
  Alice: {battlefield: [4 Island], hand: [Cryptic Command]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Cryptic Command
    modes: [4, 4]
    refused: "700.2d"
  - cast: Cryptic Command
    modes: [4]
    refused: true
  - cast: Cryptic Command
    modes: [3, 4]
  - resolve: all
  - expect: {Alice: {hand: 1}, Grizzly Bears: {tapped: true}}
---
title: A mode with no legal target cannot be chosen
players:
  Alice: {battlefield: [2 Mountain], hand: [Abrade]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Abrade
    modes: [2]
    refused: "700.2a"
---
title: A spree spell is modal, and each mode adds its cost
players:
  Alice: {battlefield: [Riku of Many Paths, 4 Mountain], hand: [Explosive Derailment, Mountain]}
  Bob: {battlefield: [Grizzly Bears, Sol Ring]}
script:
  - cast: Explosive Derailment
    modes: [1, 2]
    targets: [Grizzly Bears, Sol Ring]
    refused: true
  - play: Mountain
  - cast: Explosive Derailment
    modes: [1, 2]
    targets: [Grizzly Bears, Sol Ring]
  - choose: {modes: [1, 2, 3]}
    refused: true
  - choose: {modes: [2, 3]}
  - resolve: all
  - expect:
      Bob: {battlefield: 0}
      Alice: {battlefield: {Bird: 1}, tapped: {Mountain: 5}}
      Riku of Many Paths: {pt: 4/4}
---
title: A creature with a modal trigger is not a modal spell
players:
  Alice: {battlefield: [Riku of Many Paths], hand: [Charming Prince], mana: WW}
  Bob: {}
script:
  - cast: Charming Prince
  - expect: {stack: 1}
  - resolve: all
  - choose: {modes: [2]}
  - expect: {Alice: {life: 23, exile: 0, battlefield: 2}, Riku of Many Paths: {pt: 3/3}}
---
title: A split card and a kicked spell are not modal
players:
  Alice: {battlefield: [Riku of Many Paths, 7 Mountain], hand: [Fire // Ice, Burst Lightning]}
  Bob: {}
script:
  - cast: Fire
    targets: [Bob]
  - cast: Burst Lightning
    with: kicker
    targets: [Bob]
  - expect: {stack: 2}
  - resolve: all
  - expect: {Bob: {life: 14}}
---
title: A copy of a modal spell keeps its modes and is not cast
players:
  Alice:
    battlefield: [Riku of Many Paths, 4 Mountain, 2 Island]
    hand: [Fiery Confluence, Twincast]
  Bob: {}
script:
  - cast: Fiery Confluence
    modes: [2, 2, 2]
    pay: [Mountain, Mountain, Mountain, Mountain]
  - choose: {modes: [3]}
  - cast: Twincast
    targets: [Fiery Confluence]
  - resolve: all
  - expect: {Bob: {life: 8}, Alice: {battlefield: {Bird: 1}, exile: 0}}
---
title: A card printed before bulleted lists is modal by its Oracle text
players:
  Alice: {battlefield: [Riku of Many Paths, 5 Mountain], hand: [Barbed Lightning]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Barbed Lightning
    modes: [1, 2]
    with: entwine
    targets: [Grizzly Bears, Bob]
  - choose: {modes: [2, 3]}
  - resolve: all
  - expect:
      Bob: {life: 17, battlefield: 0}
      Alice: {battlefield: {Bird: 1}}
      Riku of Many Paths: {pt: 4/4}
---
title: The old wording, with semicolons, is read as the same modal spell
cards:
  - name: Old Bargain
    cost: "{W}"
    type: Instant
    text: Choose one — You gain 3 life; or draw a card.
players:
  Alice: {battlefield: [Riku of Many Paths, Plains], hand: [Old Bargain]}
  Bob: {}
script:
  - cast: Old Bargain
    modes: [1]
  - choose: {modes: [3]}
  - resolve: all
  - expect: {Alice: {life: 23, hand: 0, battlefield: {Bird: 1}}}
---
title: A spree mode that targets a player
players:
  Alice: {battlefield: [3 Swamp], hand: [Insatiable Avarice]}
  Bob: {}
script:
  - cast: Insatiable Avarice
    modes: []
    refused: true
  - cast: Insatiable Avarice
    modes: [2]
    targets: [Bob]
  - resolve: all
  - expect: {Bob: {life: 17, hand: 3}}
---
title: Fiery Confluence deals its damage in one resolution, with the same artifact twice a target
players:
  Alice: {battlefield: [4 Mountain], hand: [Fiery Confluence]}
  Bob: {battlefield: [Sol Ring, Grizzly Bears]}
script:
  - {cast: Fiery Confluence, modes: [1, 2], refused: "700.2"}
  - {cast: Fiery Confluence, modes: [3, 3, 1], targets: [Sol Ring, Sol Ring]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Grizzly Bears: {damage: 1}}
---
title: If every target is gone, the untargeted modes do nothing either
players:
  Alice: {battlefield: [5 Island], hand: [Mystic Confluence]}
  Bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - {cast: Mystic Confluence, modes: [2, 3, 3], targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 0}, cites: ["608.2b"]}
---
title: Mystic Confluence taxes once for each time the mode was chosen
players:
  Alice: {battlefield: [6 Mountain], hand: [Shock]}
  Bob: {battlefield: [5 Island], hand: [Mystic Confluence]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Mystic Confluence, modes: [1, 1, 3], targets: [Shock, Shock], by: Bob}
  - resolve: all
  - choose: yes
  - expect: {Bob: {life: 20, hand: 1}, Alice: {tapped: 4}}
---
title: Modes happen in printed order
players:
  Alice: {hand: [Cabaretti Confluence], mana: RGWCCC, battlefield: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Cabaretti Confluence, modes: [1, 3, 3], targets: [Grizzly Bears, Alice, Alice]}
  - resolve: all
  - attack: [Grizzly Bears, Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 12}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: 1}}
---
title: Eldrazi Confluence can't flicker the same permanent twice
players:
  Alice: {hand: [Eldrazi Confluence], mana: CCCC, battlefield: [Elvish Visionary]}
  Bob: {}
script:
  - {cast: Eldrazi Confluence, modes: [2, 2, 3], targets: [Elvish Visionary, Elvish Visionary]}
  - resolve: all
  - expect: {Alice: {hand: 1, battlefield: {Eldrazi Scion: 1}}, Elvish Visionary: {tapped: true}}
---
title: State-based actions wait for all modes
players:
  Alice: {hand: [Eldrazi Confluence], mana: CCCC, battlefield: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Eldrazi Confluence, modes: [1, 2, 3], targets: [Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: Doomsday Confluence chooses exactly X modes
players:
  Alice: {battlefield: [5 Swamp], hand: [Doomsday Confluence]}
  Bob: {}
script:
  - {cast: Doomsday Confluence, x: 2, modes: [2], refused: true}
  - {cast: Doomsday Confluence, x: 1, modes: [2, 2], refused: true}
  - {cast: Doomsday Confluence, x: 0, modes: [], dry_run: true}
  - {cast: Doomsday Confluence, x: 2, modes: [2, 2]}
  - resolve: all
  - expect: {Alice: {battlefield: {Dalek: 2}}}
---
title: Brokers Confluence proliferates twice and phases out
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Brokers Confluence], mana: GWUCC}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Brokers Confluence, modes: [1, 1, 2], targets: [Hill Giant]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/5}, Bob: {battlefield: 0}}
---
title: Cosmium Confluence animates the Cave it just found
players:
  Alice: {battlefield: [5 Forest], hand: [Cosmium Confluence], library: [Promising Vein]}
  Bob: {}
script:
  - {cast: Cosmium Confluence, modes: [1, 2, 2]}
  - resolve: all
  - expect: {Promising Vein: {pt: 6/6, tapped: true, has: [haste]}}
---
title: Maestros Confluence returns only a monocolored card
players:
  Alice: {hand: [Maestros Confluence], graveyard: [Shock, Boros Charm], mana: UBRCCC}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Maestros Confluence, modes: [1, 2, 2], targets: [Boros Charm, Colossal Dreadmaw, Colossal Dreadmaw], refused: true}
  - {cast: Maestros Confluence, modes: [1, 2, 2], targets: [Shock, Colossal Dreadmaw, Colossal Dreadmaw]}
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {graveyard: 1}}
---
title: Obscura Confluence can return the creature card it connived away
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Obscura Confluence, Hill Giant], mana: WUBC}
  Bob: {}
script:
  - {cast: Obscura Confluence, modes: [1, 2, 3], targets: [Grizzly Bears, Grizzly Bears, Alice]}
  - resolve: all
  - choose: Hill Giant
  - expect: {Grizzly Bears: {pt: 2/2}, Alice: {hand: {Hill Giant: 1, Wastes: 1}}}
---
title: Righteous Confluence gains life as separate events
players:
  Alice: {battlefield: [Ajani's Pridemate, 5 Plains], hand: [Righteous Confluence]}
  Bob: {}
script:
  - {cast: Righteous Confluence, modes: [1, 3, 3]}
  - resolve: all
  - expect: {Alice: {life: 30, battlefield: {Knight: 1}}, Ajani's Pridemate: {pt: 4/4}}
---
title: Riveteers Confluence can put down the land it drew
players:
  Alice: {hand: [Riveteers Confluence], mana: BRGCC, library: [Forest]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {cast: Riveteers Confluence, modes: [1, 2, 3]}
  - resolve: all
  - expect: {Forest: {tapped: true}, Alice: {life: 19}, Bob: {graveyard: 1}}
---
title: Verdant Confluence takes a target for each choice
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Verdant Confluence], graveyard: [Hill Giant], mana: GGGGGG}
  Bob: {}
script:
  - {cast: Verdant Confluence, modes: [1, 1, 2], targets: [Grizzly Bears, Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 6/6}, Alice: {hand: {Hill Giant: 1}}}
---
title: Wretched Confluence can't return the creature it is killing
players:
  Alice: {battlefield: [Grizzly Bears, 5 Swamp], hand: [Wretched Confluence]}
  Bob: {}
script:
  - {cast: Wretched Confluence, modes: [1, 2, 3], targets: [Bob, Grizzly Bears, Grizzly Bears], refused: true}
  - {cast: Wretched Confluence, modes: [1, 1, 2], targets: [Bob, Alice, Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 19, hand: 1}, Bob: {life: 19, hand: 1}}
---
title: Planewide Celebration proliferates once per choice
players:
  Alice: {battlefield: [7 Forest], hand: [Planewide Celebration]}
  Bob: {counters: {poison: 8}}
script:
  - {cast: Planewide Celebration, modes: [1, 4, 3, 3]}
  - resolve: all
  - choose: Bob
  - choose: Bob
  - expect: {winner: Alice, Alice: {life: 24}, Citizen: {colors: WUBRG}}
---
title: Unite the Coalition does what it can with the targets left
players:
  Alice: {hand: [Unite the Coalition], mana: WUBRGCC}
  Bob: {battlefield: [Grizzly Bears], graveyard: [Shock]}
script:
  - {cast: Unite the Coalition, modes: [1, 2, 3, 4, 4], targets: [Grizzly Bears, Alice, Bob, Grizzly Bears, Bob]}
  - resolve: all
  - expect: {Bob: {life: 18, graveyard: 0, exile: 1, battlefield: 0}, Alice: {hand: 1}}
---
title: Moment of Reckoning takes up to four, or none
players:
  Alice: {hand: [Moment of Reckoning], graveyard: [Grizzly Bears], mana: WWBBCCC}
  Bob: {battlefield: [Sol Ring]}
script:
  - {cast: Moment of Reckoning, modes: [], dry_run: true}
  - {cast: Moment of Reckoning, modes: [1, 1, 1, 1, 1], targets: [Sol Ring, Sol Ring, Sol Ring, Sol Ring, Sol Ring], refused: true}
  - {cast: Moment of Reckoning, modes: [1, 2], targets: [Sol Ring, Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: 1}, Bob: {battlefield: 0}}
---
title: Rootcast Apprenticeship copies a token without its new counters
players:
  Alice: {battlefield: [{token: 1/1 blue Bird creature with flying}, 4 Forest], hand: [Rootcast Apprenticeship]}
  Bob: {}
script:
  - {cast: Rootcast Apprenticeship, modes: [1, 2, 3], targets: [Bird, Bird, Bob]}
  - resolve: all
  - expect: {Bird: {pt: 1/1}, Alice: {battlefield: {Bird: 2}}, Bob: {battlefield: {Squirrel: 1}}}
  - expect: {Bird: {pt: 3/3}}
---
title: Spree needs a mode, no mode twice, and keeps its mana value
players:
  Alice: {battlefield: [5 Mountain], hand: [Explosive Derailment]}
  Bob: {battlefield: [Juggernaut]}
script:
  - {cast: Explosive Derailment, modes: [], refused: true}
  - {cast: Explosive Derailment, modes: [1, 1], targets: [Juggernaut, Juggernaut], refused: "700.2d"}
  - {cast: Explosive Derailment, modes: [1, 2], targets: [Juggernaut, Juggernaut]}
  - expect: {Explosive Derailment: {zone: stack, mana_value: 1}, Alice: {untapped: 0}}
---
title: A reduction applies to a spree's added costs
players:
  Alice: {battlefield: [Goblin Electromancer, 2 Mountain], hand: [Caught in the Crossfire]}
  Bob: {battlefield: [Grizzly Bears, Nightveil Sprite]}
script:
  - {cast: Caught in the Crossfire, modes: [1]}
  - resolve: all
  - expect: {Bob: {graveyard: {Nightveil Sprite: 1, Grizzly Bears: 0}}}
---
title: Final Showdown strips abilities, then protects one, then destroys
players:
  Alice: {battlefield: [Grizzly Bears, 8 Plains], hand: [Final Showdown]}
  Bob: {battlefield: [Darksteel Myr]}
script:
  - {cast: Final Showdown, modes: [1, 2, 3]}
  - resolve: all
  - expect: {Grizzly Bears: {has: [indestructible]}, Bob: {graveyard: 1}}
---
title: Dance of the Tumbleweeds counts the land it found
players:
  Alice: {battlefield: [6 Forest], hand: [Dance of the Tumbleweeds]}
  Bob: {}
script:
  - {cast: Dance of the Tumbleweeds, modes: [1, 2]}
  - resolve: all
  - expect: {Elemental: {pt: 7/7}}
---
title: Insatiable Avarice draws the card it put on top
players:
  Alice: {battlefield: [5 Swamp], hand: [Insatiable Avarice], library: [9 Island, Shock]}
  Bob: {}
script:
  - {cast: Insatiable Avarice, modes: [1, 2], targets: [Alice]}
  - resolve: all
  - choose: Shock
  - expect: {Alice: {life: 17, hand: {Shock: 1}}}
---
title: Great Train Heist gives a second combat and Treasures
players:
  Alice: {battlefield: [Grizzly Bears, 8 Mountain], hand: [Great Train Heist]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - {cast: Great Train Heist, modes: [1, 2, 3], targets: [Bob]}
  - resolve: all
  - go_to: end_combat
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 14}, Alice: {tapped: {Treasure: 2}}}
---
title: Metamorphic Blast keeps abilities and counters
players:
  Alice: {battlefield: [2 Island], hand: [Metamorphic Blast]}
  Bob: {battlefield: [{card: Serra Angel, counters: {+1/+1: 1}}]}
script:
  - {cast: Metamorphic Blast, modes: [1], targets: [Serra Angel]}
  - resolve: all
  - expect: {Serra Angel: {pt: 1/2, is: [Rabbit], is_not: [Angel], has: [flying]}}
---
title: One Last Job attaches to the creature it just returned
players:
  Alice: {battlefield: [6 Plains], hand: [One Last Job], graveyard: [Grizzly Bears, Rancor]}
  Bob: {}
script:
  - {cast: One Last Job, modes: [1, 3], targets: [Grizzly Bears, Rancor]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/2}}
---
title: Rush of Dread rounds each half up
players:
  Alice: {battlefield: [8 Swamp], hand: [Rush of Dread]}
  Bob: {battlefield: [3 Grizzly Bears], hand: [3 Island], life: 15}
script:
  - {cast: Rush of Dread, modes: [1, 2, 3], targets: [Bob, Bob, Bob]}
  - resolve: all
  - expect: {Bob: {life: 7, hand: 1, battlefield: 1}}
---
title: Shifting Grift exchanges in order
players:
  Alice: {battlefield: [Ornithopter, Sol Ring, 5 Island], hand: [Shifting Grift]}
  Bob: {battlefield: [Juggernaut]}
script:
  - {cast: Shifting Grift, modes: [1, 2], targets: [Ornithopter, Juggernaut, Sol Ring, Ornithopter]}
  - resolve: all
  - expect: {Ornithopter: {controller: Alice}, Juggernaut: {controller: Alice}, Sol Ring: {controller: Bob}}
---
title: Smuggler's Surprise puts down what it milled, and protects it
players:
  Alice: {battlefield: [9 Forest], hand: [Smuggler's Surprise], library: [Colossal Dreadmaw, Grizzly Bears, Shock, Shock]}
  Bob: {}
script:
  - {cast: Smuggler's Surprise, modes: [1, 2, 3]}
  - resolve: all
  - expect: {Colossal Dreadmaw: {has: [hexproof]}, Grizzly Bears: {lacks: [hexproof]}}
---
title: Trash the Town and Rustler Rampage draw for each strike
players:
  Alice: {battlefield: [Grizzly Bears, 5 Forest], hand: [Trash the Town, Rustler Rampage], mana: WW}
  Bob: {}
script:
  - {cast: Rustler Rampage, modes: [2], targets: [Grizzly Bears]}
  - {cast: Trash the Town, modes: [1, 3], targets: [Grizzly Bears, Grizzly Bears]}
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Bob: {life: 12}, Alice: {hand: 4}}
---
title: Requisition Raid sees the token made in response
players:
  Alice: {battlefield: [2 Swamp], hand: [Requisition Raid, Unfortunate Accident], mana: WWW}
  Bob: {battlefield: [Sol Ring]}
script:
  - {cast: Requisition Raid, modes: [1, 3], targets: [Sol Ring, Alice]}
  - {cast: Unfortunate Accident, modes: [2]}
  - resolve: all
  - expect: {Mercenary: {pt: 2/2}, Bob: {graveyard: 1}}
---
title: Return the Favor changes a target within the same mode
players:
  Alice: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Abrade]}
  Bob: {battlefield: [Hill Giant, 4 Mountain], hand: [Return the Favor]}
script:
  - {cast: Abrade, modes: [1], targets: [Hill Giant]}
  - {cast: Return the Favor, modes: [2], targets: [Abrade], by: Bob}
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}, Hill Giant: {damage: 0}}
---
title: Three Steps Ahead counters and copies
players:
  Alice: {battlefield: [Grizzly Bears, 6 Island], hand: [Three Steps Ahead]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Grizzly Bears], by: Bob}
  - {cast: Three Steps Ahead, modes: [1, 2], targets: [Shock, Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 2}}}
---
title: Pawprints add up to at most five
players:
  Alice: {battlefield: [5 Plains], hand: [Season of the Burrow], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Season of the Burrow, modes: [1, 1, 1, 3], targets: [Grizzly Bears], refused: "700.2i"}
  - {cast: Season of the Burrow, modes: [], dry_run: true}
  - {cast: Season of the Burrow, modes: [1, 1, 3], targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Rabbit: 2}}, Grizzly Bears: {has: [indestructible]}}
---
title: Season of Loss counts what it just killed
players:
  Alice: {battlefield: [2 Grizzly Bears, 5 Swamp], hand: [Season of Loss]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Season of Loss, modes: [1, 1, 3]}
  - resolve: all
  - expect: {Bob: {life: 18, battlefield: 0}}
---
title: Season of Weaving's copy stays
players:
  Alice: {battlefield: [Grizzly Bears, 6 Island], hand: [Season of Weaving]}
  Bob: {}
script:
  - {cast: Season of Weaving, modes: [2, 3]}
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}, battlefield: {Grizzly Bears: 1}}}
---
title: Season of Gathering draws by the new power
players:
  Alice: {battlefield: [Grizzly Bears, 6 Forest], hand: [Season of Gathering]}
  Bob: {}
script:
  - {cast: Season of Gathering, modes: [1, 1, 3]}
  - resolve: all
  - expect: {Alice: {hand: 4}, Grizzly Bears: {has: [vigilance, trample]}}
---
title: Season of the Bold leaves a trigger for later spells
players:
  Alice: {battlefield: [5 Mountain], hand: [Season of the Bold], library: [Ornithopter]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Season of the Bold, modes: [2, 3]}
  - resolve: all
  - cast: Ornithopter
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Alice: {exile: 1}}
---
title: Entwine is all modes for the added cost
players:
  Alice: {battlefield: [5 Mountain], hand: [Barbed Lightning], mana: R}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Barbed Lightning, modes: [1], targets: [Hill Giant], dry_run: true}
  - {cast: Barbed Lightning, with: entwine, targets: [Hill Giant, Bob]}
  - resolve: all
  - expect: {Bob: {life: 17, graveyard: 1}, Alice: {untapped: 1}}
---
title: Escalate is paid for each mode after the first
players:
  Alice: {battlefield: [2 Swamp], hand: [Collective Brutality, Island]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Collective Brutality, modes: [1, 2, 3], targets: [Bob, Grizzly Bears, Bob], refused: true}
  - {cast: Collective Brutality, modes: [2, 3], targets: [Grizzly Bears, Bob]}
  - resolve: all
  - expect: {Alice: {hand: 0, life: 22}, Bob: {life: 18, graveyard: 1}}
---
title: A copy keeps repeated modes
players:
  Alice: {battlefield: [6 Mountain], hand: [Fiery Confluence, Reverberate]}
  Bob: {}
script:
  - {cast: Fiery Confluence, modes: [2, 2, 2]}
  - {cast: Reverberate, targets: [Fiery Confluence]}
  - resolve: all
  - expect: {Bob: {life: 8}}
---
title: A split card is one half on the stack and both elsewhere
players:
  Alice: {battlefield: [2 Mountain], hand: [Fire // Ice]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - expect: {Fire // Ice: {zone: hand, mana_value: 4, colors: UR}}
  - {cast: Ice, targets: [Llanowar Elves], refused: true}
  - {cast: Fire, targets: [Bob, Llanowar Elves]}
  - expect: {Fire: {zone: stack, mana_value: 2, colors: R}}
  - resolve: all
  - expect: {Bob: {life: 19, graveyard: 1}}
---
title: A copy of a kicked spell is kicked
players:
  Alice: {battlefield: [7 Mountain], hand: [Burst Lightning, Reverberate]}
  Bob: {}
script:
  - {cast: Burst Lightning, with: kicker, targets: [Bob]}
  - {cast: Reverberate, targets: [Burst Lightning]}
  - resolve: all
  - expect: {Bob: {life: 12}}
---
title: The first mode can clear the way for the second
players:
  Alice: {battlefield: [3 Wastes, Plains], hand: [Getaway Glamer]}
  Bob: {battlefield: [Craw Wurm, Grizzly Bears]}
script:
  - {cast: Getaway Glamer, targets: [Craw Wurm, Grizzly Bears], modes: [1, 2]}
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}, exile: {Craw Wurm: 1}}}
  - go_to: end
  - resolve: all
  - expect: {Bob: {battlefield: {Craw Wurm: 1}}}
---
title: The owner picks the end of the library
players:
  Alice: {battlefield: [Grizzly Bears, 5 Wastes, Island], hand: [Jailbreak Scheme]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Jailbreak Scheme, targets: [Grizzly Bears, Craw Wurm], modes: [1, 2]}
  - {choose: {option: bottom}, by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Bob: {library: {Craw Wurm: 1}}}
---
title: What the first mode buries, the second can raise
players:
  Alice:
    battlefield: [4 Wastes, Swamp]
    hand: [Lively Dirge]
    graveyard: [Llanowar Elves, Craw Wurm]
    library: [Gray Ogre]
  Bob: {}
script:
  - {cast: Lively Dirge, modes: [1, 2]}
  - choose: Gray Ogre
  - {choose: [Craw Wurm], refused: true}
  - choose: [Gray Ogre, Llanowar Elves]
  - resolve: all
  - expect: {Alice: {battlefield: {Gray Ogre: 1, Llanowar Elves: 1}}}
---
title: The Spirit is lost with the spell's only target
players:
  Alice: {battlefield: [4 Wastes, Island], hand: [Phantom Interference]}
  Bob: {battlefield: [Wastes, Island, Mountain], hand: [Shock, Remand]}
script:
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Phantom Interference, targets: [Shock], modes: [1, 2]}
  - {cast: Remand, targets: [Shock], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Spirit: 0}}}
---
title: Both modes make a Spirit and counter
players:
  Alice: {battlefield: [4 Wastes, Island], hand: [Phantom Interference]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Phantom Interference, targets: [Shock], modes: [1, 2]}
  - resolve: all
  - expect: {Alice: {battlefield: {Spirit: 1}, life: 20}}
---
title: Kicked, it takes all its modes in order
players:
  Alice: {battlefield: [Grizzly Bears, 3 Wastes, 2 Forest], hand: [Inscription of Abundance]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Inscription of Abundance, targets: [Grizzly Bears, Alice, Grizzly Bears, Hill Giant], modes: [1, 2, 3], with: kicker}
  - resolve: all
  - expect: {Alice: {life: 24}, Bob: {graveyard: 1}, Grizzly Bears: {damage: 3}}
---
title: A commander allows both modes
format: commander
players:
  Alice:
    battlefield: [{card: Isamaru, Hound of Konda, commander: true}, 2 Wastes, Mountain]
    hand: [Jeska's Will]
    library: [Lightning Bolt]
  Bob: {hand: [2 Forest]}
script:
  - {cast: Jeska's Will, targets: [Bob], modes: [1, 2]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {mana: R}, Bob: {life: 37}}
---
title: One X serves both modes
players:
  Alice: {battlefield: [4 Wastes], hand: [Kozilek's Command]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Kozilek's Command, targets: [Alice, Hill Giant], modes: [1, 3], x: 2, refused: true}
  - {cast: Kozilek's Command, targets: [Alice, Grizzly Bears], modes: [1, 3], x: 2}
  - resolve: all
  - expect: {Alice: {battlefield: {Spawn: 2}}, Bob: {exile: 1}}
---
title: Each further mode costs a card
players:
  Alice: {battlefield: [Wastes, Swamp], hand: [Collective Brutality, Forest]}
  Bob: {battlefield: [Grizzly Bears], hand: [Lightning Bolt]}
script:
  - {cast: Collective Brutality, targets: [Bob, Grizzly Bears, Bob], modes: [1, 2, 3], refused: true}
  - {cast: Collective Brutality, targets: [Bob, Grizzly Bears], modes: [1, 2]}
  - resolve: all
  - expect: {Bob: {graveyard: 2}, Alice: {hand: 0}}
---
title: With the extra cost, both modes must be taken
players:
  Alice: {battlefield: [Craw Wurm, 2 Wastes, Plains], hand: [Pyrrhic Strike]}
  Bob: {battlefield: [Sol Ring, Hill Giant]}
script:
  - {cast: Pyrrhic Strike, targets: [Sol Ring, Hill Giant], modes: [1, 2]}
  - choose: yes
  - resolve: all
  - expect: {Bob: {graveyard: 2}, Craw Wurm: {pt: 4/2}}
---
title: Each mode is taken once a turn
players:
  Alice: {battlefield: [Monument to Endurance, Swamp], hand: [One with Nothing, 4 Forest]}
  Bob: {}
script:
  - cast: One with Nothing
  - resolve: all
  - expect: {Alice: {hand: 1, battlefield: {Treasure: 1}}, Bob: {life: 17}}
---
title: A mode that has been chosen can't be chosen in a later turn
players:
  Alice: {battlefield: [Three Bowls of Porridge, 2 Wastes]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Three Bowls of Porridge, modes: [1], targets: [Hill Giant]}
  - go_to: {turn: 3, step: main1}
  - {activate: Three Bowls of Porridge, modes: [1], targets: [Hill Giant], refused: true}
  - {activate: Three Bowls of Porridge, modes: [2], targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {tapped: true}}
---
title: A trigger's mode with no legal target can't be chosen, and with none it leaves the stack
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: You gain 1 life.
  - name: Watcher
    cost: "{1}"
    type: Enchantment
    text: |-
      Whenever you gain life, choose one —
      • Destroy target land.
      • Destroy target creature.
players:
  Alice: {battlefield: [Workbench, Watcher]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: 1
  - expect: {stack: 0, Alice: {life: 21}}
---
title: A mode that is not chosen needs no target
players:
  Alice: {hand: [Abrade], mana: RR}
  Bob: {battlefield: [Sol Ring]}
script:
  - {cast: Abrade, modes: [2], targets: [Sol Ring]}
  - resolve: all
  - expect: {Bob: {graveyard: {Sol Ring: 1}}}
---
title: The opponent whom the caster picks chooses the mode, and is that player
players:
  Alice: {battlefield: [Swamp, Mountain, 2 Forest], hand: [Misfortune]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
script:
  - cast: Misfortune
  - choose: Carol
  - {choose: {modes: [2]}, by: Carol}
  - resolve: all
  - expect: {Carol: {life: 16}, Hill Giant: {pt: 2/2}, Bob: {life: 20}, Grizzly Bears: {pt: 2/2}}

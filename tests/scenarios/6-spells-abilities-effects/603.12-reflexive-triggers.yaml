title: 603.12 (1) A reflexive trigger answers only the sacrifice that its own ability asked for
players:
  Alice:
    battlefield: [Hill Giant, Craw Wurm, Viscera Seer]
    hand: [Heart-Piercer Manticore]
    mana: RRRR
  Bob: {}
script:
  - cast: Heart-Piercer Manticore
  - resolve: 1
  - activate: Viscera Seer
  - choose: Craw Wurm
  - expect: {stack: 2}
  - resolve: 2
  - choose: Hill Giant
  - choose: Bob
  - expect: {stack: [Heart-Piercer Manticore]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: A returned Squirrel makes a Food
players:
  Alice: {battlefield: [Wastes, Forest], hand: [Cache Grab], library: [Squirrel Sovereign]}
  Bob: {}
script:
  - cast: Cache Grab
  - choose: Squirrel Sovereign
  - resolve: all
  - expect: {Alice: {battlefield: {Food: 1}}}
---
title: The reflexive trigger can take a card just milled
players:
  Alice:
    battlefield: [Wastes, Plains, Swamp, Forest]
    hand: [Yathan Roadwatcher]
    library: [Grizzly Bears]
  Bob: {}
script:
  - cast: Yathan Roadwatcher
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: The removed counter buys a reflexive trigger at the damaged player
players:
  Alice: {battlefield: [Leatherhead, Swamp Stalker, Sol Ring]}
  Bob: {battlefield: [Mind Stone]}
script:
  - attack: [Leatherhead, Swamp Stalker]
  - go_to: combat_damage
  - {choose: Sol Ring, refused: true}
  - resolve: all
  - expect: {Leatherhead, Swamp Stalker: {lacks: hexproof}, Bob: {graveyard: 1}}
---
title: The fourth quest counter starts the reward
players:
  Alice:
    battlefield: [{card: Earthbender Ascension, counters: {quest: 2}}, Grizzly Bears]
    hand: [2 Forest]
  Bob: {}
script:
  - play: Forest
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 0}}}
  - go_to: {turn: 3, step: main1}
  - play: Forest
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}, has: trample}}
---
title: Only a nonland discard deals damage
players:
  Alice: {battlefield: [2 Island, 2 Mountain], hand: [2 Glacial Dragonhunt, Forest, Lightning Bolt]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Glacial Dragonhunt
  - choose: Forest
  - resolve: all
  - expect: {Bob: {graveyard: 0}}
  - cast: Glacial Dragonhunt
  - choose: Lightning Bolt
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: A reflexive trigger targets after the payment
cards:
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Hurler, cost: "{0}", type: Creature — Beast, text: "When this creature enters, you may sacrifice an artifact. When you do, this creature deals 3 damage to any target.", pt: 1/2}
players:
  Alice: {battlefield: [Relic], hand: [Hurler]}
  Bob: {}
script:
  - cast: Hurler
  - resolve: 2
  - choose: yes
  - choose: Bob
  - expect: {stack: 1, Alice: {graveyard: 1}}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Nothing triggers on putting a counter if a replacement effect leaves none to put
players:
  Alice: {battlefield: [Red Hulk], hand: [Shock], mana: R}
  Bob: {battlefield: ['Vorinclex, Monstrous Raider']}
script:
  - {cast: Shock, targets: [Red Hulk]}
  - resolve: 2
  - expect: {stack: 0, Red Hulk: {pt: 6/7}}

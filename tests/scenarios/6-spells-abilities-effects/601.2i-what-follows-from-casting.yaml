title: Kentaro's price is generic mana, as much as the mana value
players:
  Alice: {battlefield: ["Kentaro, the Smiling Cat", 3 Wastes], hand: [Hand of Honor]}
  Bob: {}
script:
  - {cast: Hand of Honor, with: other cost}
  - expect: {Alice: {tapped: 2}}
---
title: Tellah deals as much damage as mana was spent
players:
  Alice: {battlefield: ["Tellah, Great Sage", 9 Mountain], hand: [Blaze]}
  Bob: {}
script:
  - {cast: Blaze, x: 8, targets: [Alice]}
  - resolve: 1
  - expect: {Bob: {life: 11}, Alice: {hand: 2, graveyard: 1}}
---
title: Warped Tusker makes a Spawn when it is cycled
players:
  Alice: {battlefield: [3 Forest], hand: [Warped Tusker]}
  Bob: {}
script:
  - activate: Warped Tusker
  - resolve: all
  - expect: {Alice: {battlefield: 4, hand: 1}}
---
title: Mikey & Don's creature spell enters with a counter
players:
  Alice: {battlefield: ["Mikey & Don, Party Planners", 4 Island], library: [Ninja of the Deep Hours]}
  Bob: {}
script:
  - cast: Ninja of the Deep Hours
  - resolve: all
  - expect: {Ninja of the Deep Hours: {pt: 3/3}}
---
title: Kaza's X is fixed as the ability resolves, and is for one spell
players:
  Alice: {battlefield: ["Kaza, Roil Chaser", Prodigal Sorcerer, 4 Island], hand: [2 Divination]}
  Bob: {}
script:
  - activate: "Kaza, Roil Chaser"
  - resolve: all
  - {activate: Prodigal Sorcerer, targets: [Prodigal Sorcerer]}
  - resolve: all
  - cast: Divination
  - resolve: all
  - expect: {Alice: {tapped: {Island: 1}}}
  - cast: Divination
  - expect: {Alice: {tapped: {Island: 4}}}
---
title: Academy Loremaster taxes the player who drew
players:
  Alice: {battlefield: [Academy Loremaster, Mountain], hand: [Shock]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, by: Bob, targets: [Alice], refused: true}
  - {cast: Shock, targets: [Bob]}
---
title: Ecstatic Beauty puts time counters only on a card with suspend
players:
  Alice: {battlefield: [3 Mountain], hand: [Ecstatic Beauty], library: [Rift Bolt, Shock]}
  Bob: {}
script:
  - cast: Ecstatic Beauty
  - resolve: all
  - expect: {Rift Bolt: {zone: exile, counters: {time: 4}}, Shock: {zone: exile, counters: {time: 0}}}
---
title: Unexpected Results returns to the hand with a land
players:
  Alice: {battlefield: [2 Forest, 2 Island], hand: [Unexpected Results]}
  Bob: {}
script:
  - cast: Unexpected Results
  - resolve: all
  - expect: {Alice: {hand: {Unexpected Results: 1}, battlefield: 5}}
---
title: Lullmage's Domination is cheaper by the graveyard of its target's controller
players:
  Alice: {battlefield: [3 Island], hand: [Lullmage's Domination]}
  Bob: {battlefield: [Gray Ogre]}
  Cara: {battlefield: [Trained Armodon], graveyard: [8 Forest]}
script:
  - {cast: Lullmage's Domination, x: 3, targets: [Gray Ogre], refused: true}
  - {cast: Lullmage's Domination, x: 3, targets: [Trained Armodon]}
---
title: Dead Man's Chest exiles by the power that the creature last had
players:
  Alice: {battlefield: [{card: Dead Man's Chest, attached_to: Hill Giant}, 2 Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Hill Giant], library: [Llanowar Elves]}
script:
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {exile: 3}}
  - cast: Llanowar Elves
---
title: Casey & Raph's card is free for the target until that player's end step
players:
  Alice: {battlefield: [{card: "Casey & Raph, Hotheads", entering: true}]}
  Bob: {library: [Lightning Bolt]}
script:
  - choose: {modes: [1]}
  - choose: Bob
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Lightning Bolt, by: Bob, with: free, targets: [Alice], dry_run: true}
  - go_to: end
  - {cast: Lightning Bolt, by: Bob, with: free, targets: [Alice], refused: true}
---
title: Wyll's Reversal needs a spell with a target
players:
  Alice: {battlefield: [3 Island, Mountain], hand: [Divination, Shock]}
  Bob: {battlefield: [3 Mountain], hand: [Wyll's Reversal]}
script:
  - cast: Divination
  - {cast: Wyll's Reversal, by: Bob, targets: [Divination], refused: true}
  - {cast: Shock, targets: [Bob]}
  - {cast: Wyll's Reversal, by: Bob, targets: [Shock]}
---
title: Flameshape's face-down cards can be played while a Wizard is controlled
players:
  Alice: {battlefield: [5 Mountain, Island], hand: [Flameshape, Fugitive Wizard], library: [Ornithopter]}
  Bob: {}
script:
  - cast: Flameshape
  - resolve: all
  - {cast: Ornithopter, refused: true}
  - cast: Fugitive Wizard
  - resolve: all
  - cast: Ornithopter

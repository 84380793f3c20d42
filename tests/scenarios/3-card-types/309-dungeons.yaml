title: A room ability is not doubled as a permanent's would be, and can be countered
players:
  Alice:
    battlefield: [Elesh Norn, Mother of Machines, 3 Wastes, Plains]
    hand: [Veteran Dungeoneer]
  Bob: {}
script:
  - cast: Veteran Dungeoneer
  - choose: Dungeon of the Mad Mage
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: Undercity is walked to its throne, and then begun again
players:
  Alice:
    battlefield: [12 Wastes, 4 Island]
    hand: [6 Aarakocra Sneak]
    library: [Forest, Wastes, Craw Wurm]
  Bob: {}
script:
  - cast: Aarakocra Sneak
  - choose: []
  - resolve: all
  - cast: Aarakocra Sneak
  - choose: Forge
  - resolve: all
  - cast: Aarakocra Sneak
  - choose: Trap!
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 15}}
  - cast: Aarakocra Sneak
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Undercity's last room puts a creature in, and completes the dungeon
players:
  Alice:
    battlefield: [Gloom Stalker, 15 Wastes, 5 Island]
    hand: [5 Aarakocra Sneak]
    filler: Craw Wurm
  Bob: {}
script:
  - cast: Aarakocra Sneak
  - resolve: all
  - cast: Aarakocra Sneak
  - choose: Lost Well
  - resolve: all
  - cast: Aarakocra Sneak
  - choose: Stash
  - resolve: all
  - cast: Aarakocra Sneak
  - resolve: all
  - expect: {Skeleton: {pt: 4/1, has: menace}, Gloom Stalker: {lacks: double strike}}
  - cast: Aarakocra Sneak
  - resolve: all
  - expect: {Craw Wurm: {pt: 9/7, has: hexproof}, Gloom Stalker: {has: double strike}}
---
title: The short way through the tomb costs a card and three permanents
players:
  Alice:
    battlefield: [Grizzly Bears, Sol Ring, Gloom Stalker, 10 Wastes, 3 Plains]
    hand: [3 Veteran Dungeoneer, Lightning Bolt]
  Bob: {}
script:
  - cast: Veteran Dungeoneer
  - choose: Tomb of Annihilation
  - resolve: all
  - expect: {anyone: {life: 38}}
  - cast: Veteran Dungeoneer
  - choose: Oubliette
  - choose: Lightning Bolt
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Alice: {graveyard: {Lightning Bolt: 1, Grizzly Bears: 1, Sol Ring: 1, Wastes: 1}}}
  - cast: Veteran Dungeoneer
  - resolve: 1
  - resolve: 1
  - expect: {Gloom Stalker: {lacks: double strike}}
  - resolve: all
  - expect: {The Atropal: {pt: 4/4, has: deathtouch, is: legendary}, Gloom Stalker: {has: double strike}}
---
title: The long way through the tomb asks each player
players:
  Alice: {battlefield: [9 Wastes, 3 Plains], hand: [3 Veteran Dungeoneer]}
  Bob: {battlefield: [Grizzly Bears], hand: [Lightning Bolt]}
script:
  - cast: Veteran Dungeoneer
  - choose: Tomb of Annihilation
  - resolve: all
  - cast: Veteran Dungeoneer
  - choose: Veils of Fear
  - choose: no
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 17}, Bob: {life: 19, hand: 0}}
  - cast: Veteran Dungeoneer
  - choose: no
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 15}, Bob: {life: 19, battlefield: 0}}
---
title: The mad mage's rooms, with cards to play later and one to cast free
players:
  Alice:
    battlefield: [7 Plains]
    hand: [7 Radiant Solar]
    library: [Forest, Grizzly Bears, Lightning Bolt, Craw Wurm, Island]
  Bob: {}
script:
  - activate: Radiant Solar
  - choose: Dungeon of the Mad Mage
  - resolve: all
  - activate: Radiant Solar
  - resolve: all
  - activate: Radiant Solar
  - choose: Goblin Bazaar
  - resolve: all
  - activate: Radiant Solar
  - resolve: all
  - activate: Radiant Solar
  - choose: Runestone Caverns
  - resolve: all
  - play: Forest
  - activate: Radiant Solar
  - resolve: all
  - activate: Radiant Solar
  - choose: Craw Wurm
  - resolve: all
  - expect: {Alice: {life: 42, battlefield: {Craw Wurm: 1, Forest: 1}, hand: 2, exile: {Grizzly Bears: 1}}}
---
title: The mine's fungus lasts until its explorer's next turn
players:
  Alice: {battlefield: [4 Plains], hand: [4 Radiant Solar]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - activate: Radiant Solar
  - choose: Lost Mine of Phandelver
  - resolve: all
  - activate: Radiant Solar
  - choose: Mine Tunnels
  - resolve: all
  - activate: Radiant Solar
  - {choose: {option: Storeroom}, refused: true}
  - choose: Fungi Cavern
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Craw Wurm: {pt: 2/4}}
  - go_to: {turn: 3, step: main1}
  - expect: {Craw Wurm: {pt: 6/4}}

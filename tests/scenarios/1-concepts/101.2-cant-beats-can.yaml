title: Automatic payment obeys a prohibition
players:
  Alice: {battlefield: [Forest, Llanowar Elves], hand: [Grizzly Bears]}
  Bob: {battlefield: [Clarion Conqueror]}
script:
  - cast: Grizzly Bears
    refused: true
  - expect: {Alice: {untapped: {Forest: 1, Llanowar Elves: 1}}}
---
title: 101.2 (1) A ban on playing lands beats a permission to play another
cards:
  - name: Barren Edict
    cost: "{1}"
    type: Enchantment
    text: Your opponents can't play lands.
players:
  Alice: {hand: [Explore, Forest], mana: GG}
  Bob: {battlefield: [Barren Edict]}
script:
  - cast: Explore
  - resolve: all
  - {play: Forest, refused: "101.2"}
---
title: His restriction beats another Teferi's flash
players:
  Alice: {battlefield: [Teferi, Time Raveler, 2 Wastes, Island], hand: [Divination]}
  Bob: {battlefield: [Teferi, Time Raveler]}
script:
  - {activate: Alice's Teferi, Time Raveler, ability: 1}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Divination, refused: true}
---
title: Undying and manifesting fail
players:
  Alice:
    battlefield: [Grafdigger's Cage, Young Wolf, Wastes, Plains, Mountain]
    hand: [Shock, Soul Summons]
    library: [Lightning Bolt]
  Bob: {}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - cast: Soul Summons
  - resolve: all
  - expect: {Alice: {graveyard: {Young Wolf: 1}, library: {Lightning Bolt: 1}}}

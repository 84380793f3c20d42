title: A trigger on a player's milling goes off for each player
players:
  Alice: {battlefield: [3 Wastes, Whetstone, "Zellix, Sanity Flayer"], library: [2 Ornithopter]}
  Bob: {library: [Grizzly Bears]}
script:
  - activate: Whetstone
  - resolve: all
  - expect: {Alice: {battlefield: 7}}
---
title: Fetch Quest takes only from what it milled
players:
  Alice:
    battlefield: [5 Wastes, 2 Forest]
    hand: [Bramble Familiar]
    graveyard: [Craw Wurm]
    library: [Grizzly Bears]
  Bob: {}
script:
  - cast: Fetch Quest
  - {choose: Craw Wurm, refused: true}
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: Each target mills by their own graveyard
players:
  Alice: {battlefield: [Riverchurn Monument, 2 Wastes, 2 Island], graveyard: [Forest]}
  Bob: {graveyard: [3 Forest]}
script:
  - {activate: Riverchurn Monument, targets: [Alice, Bob], ability: 2}
  - resolve: all
  - expect: {Alice: {graveyard: 2}, Bob: {graveyard: 6}}
---
title: A short library is milled as far as it goes, but can't pay a cost or take an option
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      Mill three cards: You gain 1 life.
      {0}: You may mill three cards. If you do, you gain 1 life.
      {0}: Mill three cards.
players:
  Alice: {battlefield: [Workbench], filler: none, library: [Shock, Opt]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1, refused: true}
  - {activate: Workbench, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 20, library: 2}}
  - {activate: Workbench, ability: 3}
  - resolve: all
  - expect: {Alice: {graveyard: 2, lost: false}}
---
title: A milled card is found in exile, where it went instead
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Mill three cards. You may put a creature card from among the milled cards into your hand.
players:
  Alice: {battlefield: [Workbench, Rest in Peace], library: [Grizzly Bears]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: When two cards are milled for one, their mana values add up
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Mill a card. You gain life equal to the milled card's mana value.
players:
  Alice: {battlefield: [Workbench], library: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Bruvac the Grandiloquent]}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 26}}
---
title: 701.17c A milled card that went to exile is still among them
players:
  Alice: {battlefield: [Rest in Peace, 3 Forest], hand: [Ostrich-Horse],
    library: [Island, 2 Grizzly Bears]}
  Bob: {}
script:
  - cast: Ostrich-Horse
  - resolve: all
  - expect: {Alice: {hand: {Island: 1}, exile: 2}, Ostrich-Horse: {pt: 3/1}}

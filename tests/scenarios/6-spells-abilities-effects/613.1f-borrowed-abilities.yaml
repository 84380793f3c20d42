title: Agatha's Soul Cauldron lends an exiled creature's ability, as the borrower's own
players:
  Alice:
    battlefield: [Agatha's Soul Cauldron, Grizzly Bears, Hill Giant, Forest]
  Bob: {graveyard: [Shivan Dragon]}
script:
  - {activate: Agatha's Soul Cauldron, targets: [Shivan Dragon]}
  - resolve: all
  - choose: Grizzly Bears
  - {activate: Hill Giant, refused: true}
  - activate: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/3, lacks: flying}, Forest: {tapped: true}}
---
title: Agatha's Soul Cauldron gives no counter or ability for a card that is no creature
players:
  Alice:
    battlefield: [Agatha's Soul Cauldron, {card: Grizzly Bears, counters: {+1/+1: 1}}, Forest]
    graveyard: [Sol Ring]
    hand: [Shock]
  Bob: {}
script:
  - {activate: Agatha's Soul Cauldron, targets: [Sol Ring]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3, could_produce: ""}}
  - {cast: Shock, targets: [Bob], refused: "118.3"}
---
title: Automatic payment spends any mana on a creature's mana ability under Agatha's Soul Cauldron
players:
  Alice: {battlefield: [Agatha's Soul Cauldron, Orochi Leafcaller, Wastes], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {stack: [Shock]}
---
title: Drana and Linvala uses the abilities that it stops, with mana of any color
players:
  Alice: {battlefield: [Drana and Linvala, Plains]}
  Bob: {battlefield: [Shivan Dragon, Prodigal Sorcerer, Mountain]}
script:
  - {activate: Shivan Dragon, by: Bob, refused: "602.5"}
  - {activate: Drana and Linvala, ability: "{R}"}
  - {activate: Drana and Linvala, ability: "{T}", targets: [Prodigal Sorcerer]}
  - resolve: all
  - expect: {Drana and Linvala: {pt: 4/4, tapped: true}, Shivan Dragon: {pt: 5/5}}
  - {activate: Drana and Linvala, ability: "{T}", refused: "602.2"}
---
title: Drana and Linvala's any mana is not for an ability that it has from elsewhere
players:
  Alice:
    battlefield: [Drana and Linvala, Plains, {card: Dragon Mantle, attached_to: Drana and Linvala}]
  Bob: {battlefield: [Frozen Shade]}
script:
  - {activate: Drana and Linvala, ability: "{R}", refused: "118.3"}
  - {activate: Drana and Linvala, ability: "{B}"}
---
title: Drana and Linvala has an ability that a later effect gives to an opponent's creatures
players:
  Alice: {battlefield: [Drana and Linvala], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears, Cryptolith Rite]}
script:
  - expect: {Drana and Linvala: {could_produce: WUBRG}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Drana and Linvala: {could_produce: ""}}
---
title: A once-a-turn ability that is borrowed from two cards can be used once for each
players:
  Alice: {battlefield: [Drana and Linvala, 6 Forest]}
  Bob: {battlefield: [2 Basking Rootwalla]}
script:
  - {activate: Drana and Linvala, ability: 1}
  - {activate: Drana and Linvala, ability: 2}
  - {activate: Drana and Linvala, ability: 1, refused: "602.5b"}
  - resolve: all
  - expect: {Drana and Linvala: {pt: 7/8}}
---
title: Automatic payment uses a once-a-turn mana ability as often as it has been borrowed
players:
  Alice: {battlefield: [Drana and Linvala], hand: [Llanowar Elves, Grizzly Bears, Giant Growth, Rancor]}
  Bob: {battlefield: [2 Wall of Roots]}
script:
  - cast: Llanowar Elves
  - resolve: all
  - {cast: Grizzly Bears, refused: "118.3"}
  - {cast: Giant Growth, targets: [Llanowar Elves]}
  - resolve: all
  - {cast: Rancor, targets: [Llanowar Elves], refused: "118.3"}
  - expect: {Drana and Linvala: {pt: 3/2}}
---
title: One payment may use both instances of a borrowed once-a-turn mana ability
players:
  Alice: {battlefield: [Drana and Linvala], hand: [Grizzly Bears]}
  Bob: {battlefield: [2 Wall of Roots]}
script:
  - cast: Grizzly Bears
  - expect: {Drana and Linvala: {pt: 3/2}}

title: X is the discarded card's mana value, with its own X as zero
players:
  Alice: {battlefield: [Knollspine Invocation, 5 Wastes], hand: [Hill Giant, Blaze]}
  Bob: {}
script:
  - {activate: Knollspine Invocation, targets: [Bob], x: 2, refused: true}
  - {activate: Knollspine Invocation, targets: [Bob], x: 4}
  - resolve: all
  - {activate: Knollspine Invocation, targets: [Bob], x: 1}
  - resolve: all
  - expect: {Bob: {life: 15}, Alice: {hand: 0, tapped: 5}}
---
title: X is the sacrificed permanent's, and an illegal target's share is lost
players:
  Alice: {battlefield: [Hill Giant, Wastes, Mountain], hand: [Nahiri's Sacrifice]}
  Bob: {battlefield: [Grizzly Bears, Craw Wurm, Island], hand: [Unsummon]}
script:
  - {cast: Nahiri's Sacrifice, targets: [Grizzly Bears], x: 3, refused: true}
  - {cast: Nahiri's Sacrifice, targets: [Grizzly Bears, Craw Wurm], x: 4}
  - choose: {divide: {Grizzly Bears: 2, Craw Wurm: 2}}
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Craw Wurm: {damage: 2}, Alice: {graveyard: 2}}
---
title: X is the exiled card's mana value
players:
  Alice: {battlefield: [7 Wastes], hand: [Soul Foundry, Grizzly Bears]}
  Bob: {}
script:
  - cast: Soul Foundry
  - resolve: all
  - activate: Soul Foundry
  - resolve: all
  - expect: {Grizzly Bears: {is: [token]}, Alice: {untapped: {Wastes: 1}}}
---
title: X is no more than the life gained
players:
  Alice: {battlefield: [8 Wastes, Well of Lost Dreams, {token: Food}]}
  Bob: {}
script:
  - activate: Food
  - choose: yes
  - {choose: 4, refused: true}
  - choose: 3
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: With X of 5 it can't be countered or prevented
players:
  Alice: {battlefield: [6 Mountain], hand: [Banefire]}
  Bob: {battlefield: [2 Island, Urza's Armor], hand: [Counterspell]}
script:
  - {cast: Banefire, x: 5, targets: [Bob]}
  - {cast: Counterspell, targets: [Banefire], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: X is the number exiled
players:
  Alice:
    battlefield: [Wastes, 2 Swamp]
    hand: [Haunting Misery]
    graveyard: [2 Grizzly Bears, Lightning Bolt]
  Bob: {}
script:
  - {cast: Haunting Misery, targets: [Bob], x: 3, refused: true}
  - {cast: Haunting Misery, targets: [Bob], x: 2}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Exiled cards pay for X
players:
  Alice: {battlefield: [Plains], hand: [March of Otherworldly Light, 2 Serra Angel]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: March of Otherworldly Light, targets: [Hill Giant], x: 4}
  - resolve: all
  - expect: {Bob: {exile: 1}, Alice: {exile: 2}}
---
title: Two to the power of X
players:
  Alice: {hand: [Mathemagics], battlefield: [8 Island]}
  Bob: {}
script:
  - {cast: Mathemagics, x: 3, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {hand: 8}}
---
title: The X of the spell that was cast (107.3)
players:
  Alice: {battlefield: ["Nev, the Practical Dean"], hand: [Blaze], mana: RRRR}
  Bob: {}
script:
  - {cast: Blaze, x: 3, targets: [Bob]}
  - resolve: all
  - expect: {"Nev, the Practical Dean": {pt: 5/5}}

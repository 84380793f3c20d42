title: Roaming Throne doubles the ability that exerting an attacker triggers
players:
  Alice: {battlefield: [{card: Roaming Throne, choices: [Warrior]}, Combat Celebrant]}
  Bob: {}
script:
  - attack: [Combat Celebrant]
  - choose: true
  - expect: {stack: 2, cites: [603.2d]}
---
title: Roaming Throne doubles the ability that enlisting triggers
players:
  Alice:
    battlefield: [{card: Roaming Throne, choices: [Human]}, Benalish Faithbonder, Grizzly Bears]
  Bob: {}
script:
  - attack: [Benalish Faithbonder]
  - choose: true
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Benalish Faithbonder: {pt: 5/3}}
---
title: Exerting, not attacking, triggers the ability, so Isshin doesn't double it
players:
  Alice: {battlefield: ['Isshin, Two Heavens as One', Combat Celebrant]}
  Bob: {}
script:
  - attack: [Combat Celebrant]
  - choose: true
  - expect: {stack: 1}
---
title: Drivnod doubles an ability that sees a dead creature's card arrive "from anywhere"
players:
  Alice:
    battlefield: ['Drivnod, Carnage Dominus', {card: Bloodchief Ascension, counters: {quest: 3}}]
  Bob: {battlefield: [Sakura-Tribe Elder]}
script:
  - {activate: Sakura-Tribe Elder, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Drivnod doesn't double such an ability if it dies at the same time
players:
  Alice:
    mana: WWWW
    battlefield: ['Drivnod, Carnage Dominus', {card: Bloodchief Ascension, counters: {quest: 3}}]
    hand: [Wrath of God]
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Wrath of God
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Teysa doesn't double it for a permanent that was no creature
players:
  Alice: {battlefield: [Teysa Karlov, The Gitrog Monster, Evolving Wilds]}
  Bob: {}
script:
  - activate: Evolving Wilds
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Hushbringer stops an ability that sees a dead creature's card arrive "from anywhere"
players:
  Alice:
    mana: R
    battlefield: [Hushbringer, The Gitrog Monster, Dryad Arbor]
    hand: [Lightning Bolt]
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Dryad Arbor]}
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: Hushbringer doesn't stop the dead card's own "from anywhere" ability
players:
  Alice: {mana: BBB, battlefield: [Hushbringer, Vigor], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: [Vigor]}
  - resolve: all
  - expect: {Alice: {graveyard: {Vigor: 0}}}

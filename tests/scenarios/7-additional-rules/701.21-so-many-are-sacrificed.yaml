title: 101.4 Lands, hands and creatures are evened out
players:
  Alice: {battlefield: [Magus of the Balance, 5 Plains, Runeclaw Bear], hand: [3 Shock]}
  Bob: {battlefield: [2 Island, Gray Ogre, Hill Giant], hand: [Opt]}
script:
  - activate: Magus of the Balance
  - resolve: all
  - expect: {Alice: {battlefield: 3, hand: 1}, Bob: {battlefield: 3, hand: 1}}
---
title: 609.3 As many different permanents as can be are sacrificed
players:
  Alice: {battlefield: [5 Plains, Mountain], hand: [Catch // Release]}
  Bob: {battlefield: [Ornithopter, Runeclaw Bear]}
script:
  - cast: Release
  - resolve: all
  - expect: {Alice: {battlefield: 5}, Bob: {battlefield: 0}}
---
title: 609.3 Two of one description are not both sacrificed
players:
  Alice: {battlefield: [5 Swamp], hand: [Perilous Predicament]}
  Bob: {battlefield: [Gray Ogre, Runeclaw Bear]}
script:
  - cast: Perilous Predicament
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
---
title: 701.21a Each player keeps three lands
players:
  Alice: {battlefield: [5 Mountain], hand: [Keldon Firebombers]}
  Bob: {battlefield: [2 Island]}
script:
  - cast: Keldon Firebombers
  - resolve: all
  - expect: {Alice: {battlefield: 4}, Bob: {battlefield: 2}}
---
title: 608.2d An opponent chooses what is sacrificed
players:
  Alice: {battlefield: [Demonic Hordes, Island, Forest]}
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - {choose: Forest, by: Bob}
  - expect: {Alice: {graveyard: {Forest: 1}}}
---
title: 107.1a Half of some creatures are returned
players:
  Alice: {battlefield: [5 Island], hand: [Split the Party]}
  Bob: {battlefield: [3 Runeclaw Bear]}
script:
  - {cast: Split the Party, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 2}}
---
title: 608.2c A process is repeated for other types
players:
  Alice: {battlefield: [{card: "Linessa, Zephyr Mage", as: mage}], hand: [{card: "Linessa, Zephyr Mage"}]}
  Bob: {battlefield: [2 Runeclaw Bear, 2 Island, Millstone]}
script:
  - {activate: mage, ability: 2, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 3}}
---
title: 608.2d Of two targets, one is sacrificed and the other returned
players:
  Alice: {battlefield: [2 Island, 2 Swamp], hand: [Barrin's Spite]}
  Bob: {battlefield: [Runeclaw Bear, Gray Ogre]}
script:
  - {cast: Barrin's Spite, targets: [Runeclaw Bear, Gray Ogre]}
  - resolve: all
  - expect: {Bob: {hand: 1, graveyard: 1}}
---
title: 118.12a An owner pays for each permanent apart
players:
  Alice: {battlefield: [4 Island], hand: [Cut the Tethers]}
  Bob: {battlefield: [2 Lantern Kami, 4 Plains]}
script:
  - cast: Cut the Tethers
  - resolve: all
  - {choose: yes, by: Bob}
  - expect: {Bob: {hand: 1, tapped: 3}}
---
title: A player chooses what to keep, and also keeps what can't be sacrificed of the rest
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Balance], mana: WW}
  Bob: {battlefield: [Hill Giant, {card: Assault Suit, attached_to: Hill Giant}, Serra Angel]}
script:
  - cast: Balance
  - {choose: [Serra Angel], by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: 3}}

title: 702.183a Each tier has its own size
players:
  Alice: {battlefield: [Runeclaw Bear, 3 Swamp], hand: ["Vincent's Limit Break"]}
  Bob: {}
script:
  - {cast: Vincent's Limit Break, modes: [2], targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 5/2}, Alice: {tapped: 3}}
---
title: 118.12a A player who doesn't pay taps their lands
players:
  Alice: {battlefield: [3 Forest], hand: [Runeclaw Bear]}
  Bob: {battlefield: [4 Island], hand: [Power Sink]}
script:
  - cast: Runeclaw Bear
  - {cast: Power Sink, by: Bob, x: 2, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Alice: {tapped: 3, graveyard: 1}, Bob: {tapped: 3}}
---
title: 608.2c A creature grows before it fights
players:
  Alice: {battlefield: [Runeclaw Bear, Craw Wurm, 2 Forest], hand: [Savage Punch]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Savage Punch, targets: [Runeclaw Bear, Hill Giant]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Runeclaw Bear: {pt: 4/4}}
---
title: 701.57a A player discovers again for the same value
cards:
  - name: Dig In
    cost: "{0}"
    type: Sorcery
    text: |-
      Discover 2.
players:
  Alice: {battlefield: ["Curator of Sun's Creation"], hand: [Dig In], library: [Runeclaw Bear, Gray Ogre, Runeclaw Bear]}
  Bob: {}
script:
  - cast: Dig In
  - resolve: all
  - expect: {Alice: {battlefield: {Runeclaw Bear: 2}}}
---
title: 205.4a Supertypes, card types and subtypes are counted
players:
  Alice: {battlefield: [Forest, {card: "Isamaru, Hound of Konda", as: dog}], hand: [Embiggen]}
  Bob: {}
script:
  - {cast: Embiggen, targets: [dog]}
  - resolve: all
  - expect: {dog: {pt: 5/5}}
---
title: 205.3m Creature types are counted up to a maximum
players:
  Alice: {battlefield: [Diligent Zookeeper, Changeling Outcast, Llanowar Elves]}
  Bob: {}
script:
  - expect: {Changeling Outcast: {pt: 1/1}, Llanowar Elves: {pt: 3/3}}
---
title: 608.2c "The chosen player" is the target
players:
  Alice: {battlefield: [3 Island, 2 Swamp], hand: [Haunt the Network]}
  Bob: {}
script:
  - {cast: Haunt the Network, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {life: 22}}
---
title: 701.60a Suspicion passes to a creature that has entered
players:
  Alice: {battlefield: [Mountain], hand: [Frantic Scapegoat, Ornithopter]}
  Bob: {}
script:
  - cast: Frantic Scapegoat
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: {Ornithopter: {has: [menace]}, Frantic Scapegoat: {lacks: [menace]}}
---
title: 113.6m A cost exiles the card with others from the graveyard
players:
  Alice: {graveyard: [3 Say Its Name], library: [{card: "Altanak, the Thrice-Called"}]}
  Bob: {}
script:
  - activate: Say Its Name
  - resolve: all
  - expect: {Alice: {exile: 3, battlefield: 1}}
---
title: 603.12 Earthbending has a reflexive trigger
players:
  Alice: {battlefield: [4 Forest], hand: [Earth Rumble]}
  Bob: {battlefield: [Llanowar Elves]}
script:
  - {cast: Earth Rumble, targets: [Forest]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: 113.6e A sorcery has flash at times
players:
  Alice: {battlefield: [4 Mountain], hand: [Take for a Ride, Shock]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - go_to: end
  - {cast: Take for a Ride, targets: [Runeclaw Bear], refused: 117.1a}
  - {cast: Shock, targets: [Bob]}
  - {cast: Take for a Ride, targets: [Runeclaw Bear]}
---
title: 608.2c "Those creatures" are several targets
players:
  Alice: {battlefield: [3 Plains, Runeclaw Bear, Gray Ogre], hand: [Arm the Cathars]}
  Bob: {}
script:
  - {cast: Arm the Cathars, targets: [Runeclaw Bear, Gray Ogre]}
  - resolve: all
  - expect: {Runeclaw Bear: {pt: 5/5, has: [vigilance]}, Gray Ogre: {pt: 4/4, has: [vigilance]}}
---
title: 603.7 A kicked delayed ability copies twice
players:
  Alice: {battlefield: [7 Island, Mountain], hand: [Sea Gate Stormcaller, Shock]}
  Bob: {}
script:
  - {cast: Sea Gate Stormcaller, with: [kicker]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 14}}
---
title: 608.2c "That player" owns what was returned
players:
  Alice: {battlefield: [Warped Devotion, Island], hand: [Unsummon]}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {cast: Unsummon, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: 201.2a A spell is compared with cards and with permanents
players:
  Alice: {battlefield: [Bazaar of Wonders], hand: [Ornithopter, Memnite]}
  Bob: {battlefield: [Ornithopter]}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Memnite
  - resolve: all
  - expect: {Alice: {graveyard: {Ornithopter: 1}, battlefield: 2}}

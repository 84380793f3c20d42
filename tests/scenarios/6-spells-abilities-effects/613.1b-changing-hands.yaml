title: Reins of Power swaps two players' creatures, and they gain haste
players:
  Alice: {battlefield: [4 Island, Grizzly Bears], hand: [Reins of Power]}
  Bob: {battlefield: [{card: Hill Giant, tapped: true}]}
  Carol: {battlefield: [Craw Wurm]}
script:
  - {cast: Reins of Power, targets: [Bob]}
  - resolve: all
  - expect:
      Grizzly Bears: {controller: Bob, has: [haste]}
      Hill Giant: {controller: Alice, has: [haste], tapped: false}
      Craw Wurm: {controller: Carol, lacks: [haste]}
---
title: Stiltzkin draws only if the permanent changes hands
players:
  Alice: {battlefield: [4 Island, "Stiltzkin, Moogle Merchant", Grizzly Bears], hand: [Unsummon]}
  Bob: {}
script:
  - {activate: "Stiltzkin, Moogle Merchant", targets: [Bob, Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Kain's old controller gets the cards and the Treasures
players:
  Alice: {battlefield: ["Kain, Traitorous Dragoon"]}
  Bob: {}
script:
  - attack: ["Kain, Traitorous Dragoon"]
  - go_to: main2
  - expect: {Alice: {hand: 2, life: 18, battlefield: {Treasure: 2}}, "Kain, Traitorous Dragoon": {controller: Bob}}
---
title: Coveted Falcon draws a card for each permanent given
players:
  Alice: {battlefield: [2 Island, {card: Coveted Falcon, face_down: true, as: Falcon}, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - special: Falcon
  - choose: Bob
  - choose: [Grizzly Bears, Hill Giant]
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {battlefield: 2}}
---
title: Fealty to the Realm's creature follows the crown
players:
  Alice: {monarch: true, battlefield: [{card: Fealty to the Realm, attached_to: Wall of Wood}]}
  Bob: {battlefield: [Wall of Wood]}
  Carol: {battlefield: [{card: Palace Sentinels, entering: true}]}
script:
  - expect: {Wall of Wood: {controller: Alice}}
  - resolve: all
  - expect: {Wall of Wood: {controller: Carol}}
---
title: Wild Dogs go to the one player with the most life
start: upkeep
players:
  Alice: {battlefield: [Wild Dogs]}
  Bob: {life: 21}
  Carol: {life: 22}
script:
  - resolve: all
  - expect: {Wild Dogs: {controller: Carol}}
---
title: Legerdemain's targets must share being an artifact or a creature
players:
  Alice: {battlefield: [4 Island, Seat of the Synod], hand: [Legerdemain]}
  Bob: {battlefield: [Forest, Sol Ring]}
script:
  - {cast: Legerdemain, targets: [Seat of the Synod, Forest], refused: true}
  - {cast: Legerdemain, targets: [Seat of the Synod, Sol Ring]}
  - resolve: all
  - expect: {Sol Ring: {controller: Alice}}
---
title: For Confusion in the Ranks, the new permanent's controller chooses
players:
  Alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [Confusion in the Ranks, Hill Giant, Craw Wurm]}
script:
  - cast: Grizzly Bears
  - resolve: all
  - choose: Craw Wurm
  - expect: {Craw Wurm: {controller: Alice}, Grizzly Bears: {controller: Bob}}
---
title: Modify Memory draws if neither creature ends up yours
players:
  Alice: {battlefield: [10 Island, Craw Wurm], hand: [2 Modify Memory]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
script:
  - {cast: Modify Memory, targets: [Grizzly Bears, Craw Wurm]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - {cast: Modify Memory, targets: [Hill Giant, Craw Wurm]}
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Eriette keeps a permanent only while the Aura is on it
players:
  Alice: {battlefield: [6 Plains, "Eriette, the Beguiler"], hand: [2 Pacifism, Disenchant]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Pacifism, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Pacifism, targets: [Hill Giant]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Alice}, Hill Giant: {controller: Bob}}
  - {cast: Disenchant, targets: [Pacifism]}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}}
---
title: Admiral Beckett Brass needs three Pirates to have hit one player
players:
  Alice:
    battlefield:
      - Admiral Beckett Brass
      - {token: 1/1 red Pirate creature, as: First}
      - {token: 1/1 red Pirate creature, as: Second}
      - {token: 1/1 red Pirate creature, as: Third}
  Bob: {battlefield: [Sol Ring]}
  Carol: {battlefield: [Mind Stone]}
script:
  - attack: {Admiral Beckett Brass: Bob, First: Carol, Second: Carol, Third: Carol}
  - go_to: end
  - resolve: all
  - expect: {Sol Ring: {controller: Bob}, Mind Stone: {controller: Alice}}
---
title: Dack Fayden's emblem takes the permanents that a spell targets, and no player
players:
  Alice: {battlefield: [Mountain, {card: Dack Fayden, counters: {loyalty: 7}}], hand: [Forked Bolt]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Dack Fayden, ability: 3}
  - resolve: all
  - {cast: Forked Bolt, targets: [Hill Giant, Bob]}
  - resolve: all
  - expect: {Hill Giant: {controller: Alice}}
---
title: Mister Negative draws as many cards as the exchange cost life
players:
  Alice: {battlefield: [{card: Mister Negative, entering: true}]}
  Bob: {life: 17}
script:
  - resolve: all
  - expect: {Alice: {life: 17, hand: 3}}

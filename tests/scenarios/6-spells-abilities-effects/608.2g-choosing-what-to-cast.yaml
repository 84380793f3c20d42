title: Wand of Wonder's roll says how many spells, and what is not cast stays in exile
players:
  Alice: {battlefield: [Wand of Wonder, 4 Wastes]}
  Bob: {library: [Forest, Divination], filler: none}
  Cara: {library: [Island, Divination], filler: none}
script:
  - activate: Wand of Wonder
  - choose: {roll: 9}
  - resolve: all
  - expect: {Alice: {hand: 2}, anyone: {exile: 1}, Bob: {library: 1}, Cara: {library: 1}}
---
title: Rashmi compares with the spell that was cast, counting its X
players:
  Alice: {battlefield: ["Rashmi, Eternities Crafter", 4 Mountain], hand: [Blaze], library: [Gray Ogre]}
  Bob: {}
script:
  - {cast: Blaze, x: 3, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {battlefield: {Gray Ogre: 1}}}
---
title: Rashmi puts a card that costs as much into the hand
players:
  Alice: {battlefield: ["Rashmi, Eternities Crafter", 4 Mountain], hand: [Blaze], library: [Gray Ogre]}
  Bob: {}
script:
  - {cast: Blaze, x: 2, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: {Gray Ogre: 1}}}
---
title: Press the Enemy counts the X of the spell that it returned
players:
  Alice: {battlefield: [3 Mountain], hand: [Blaze]}
  Bob: {battlefield: [4 Island], hand: [Press the Enemy, Divination]}
script:
  - {cast: Blaze, x: 2, targets: [Bob]}
  - {cast: Press the Enemy, by: Bob, targets: [Blaze]}
  - resolve: all
  - expect: {Bob: {hand: {Wastes: 2}}}
---
title: Emergent Ultimatum casts the two that the opponent leaves
players:
  Alice: {battlefield: [2 Swamp, 3 Forest, 2 Island], hand: [Emergent Ultimatum], library: [Hill Giant, Serra Angel, Gray Ogre]}
  Bob: {}
script:
  - cast: Emergent Ultimatum
  - resolve: all
  - {choose: Serra Angel, by: Bob}
  - expect: {Alice: {battlefield: {Hill Giant: 1, Gray Ogre: 1, Serra Angel: 0}, exile: 1}}
---
title: Transcendent Dragon casts the spell that it countered
players:
  Alice: {battlefield: [4 Mountain], hand: [Hill Giant]}
  Bob: {battlefield: [6 Island], hand: [Transcendent Dragon]}
script:
  - cast: Hill Giant
  - {cast: Transcendent Dragon, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Hill Giant: 1}}}
---
title: Fevered Suspicion casts a spell from each opponent
players:
  Alice: {battlefield: [4 Swamp, 4 Mountain], hand: [Fevered Suspicion]}
  Bob: {library: [Forest, Hill Giant]}
  Cara: {library: [Serra Angel]}
script:
  - cast: Fevered Suspicion
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1, Serra Angel: 1}}, Bob: {exile: 1}}
---
title: Tranquil Frillback has as many modes as payments
players:
  Alice: {battlefield: [{card: Tranquil Frillback, entering: true}, 3 Forest]}
  Bob: {battlefield: [Sol Ring]}
script:
  - resolve: all
  - choose: yes
  - choose: 2
  - {choose: {modes: [1, 2, 3]}, refused: true}
  - choose: {modes: [1, 3]}
  - expect: {Alice: {life: 24}, Bob: {battlefield: 0}}
---
title: Omnath, Locus of All adds mana for a revealed card, which goes to the hand
start: upkeep
players:
  Alice: {battlefield: ["Omnath, Locus of All"], library: [Ball Lightning]}
  Bob: {}
script:
  - go_to: main1
  - resolve: all
  - expect: {Alice: {mana: RRR, hand: 1}}
  - go_to: main2
  - expect: {Alice: {mana: BBB}}
---
title: Kalain gives a counter for each mana from a Treasure
players:
  Alice: {battlefield: ["Kalain, Reclusive Painter", {token: Treasure, count: 2}, Mountain], hand: [Gray Ogre]}
  Bob: {}
script:
  - cast: Gray Ogre
  - resolve: all
  - expect: {Gray Ogre: {pt: 4/4}}
---
title: Neheb adds as much mana as cards were discarded, and it lasts
players:
  Alice: {battlefield: ["Neheb, Dreadhorde Champion"], hand: [2 Island]}
  Bob: {}
script:
  - attack: ["Neheb, Dreadhorde Champion"]
  - go_to: main2
  - choose: [Island, Island]
  - expect: {Alice: {mana: RR, hand: {Wastes: 2}}}
---
title: Clay Champion counts mana in pairs
players:
  Alice: {battlefield: [3 Forest, Plains], hand: [Clay Champion]}
  Bob: {}
script:
  - {cast: Clay Champion, x: 0}
  - resolve: all
  - expect: {Clay Champion: {pt: 5/5}}
---
title: Nahiri's Lithoforming allows X more lands, however few were sacrificed
players:
  Alice: {battlefield: [Mountain], mana: RRRR, hand: [Nahiri's Lithoforming, 4 Forest]}
  Bob: {}
script:
  - {cast: Nahiri's Lithoforming, x: 2}
  - resolve: all
  - play: Forest
  - play: Forest
  - play: Forest
  - {play: Forest, refused: true}
  - expect: {Alice: {tapped: 3, hand: {Wastes: 1}}}

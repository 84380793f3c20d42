title: Each opponent may match any card type of what Braids's controller sacrificed
players:
  Alice: {battlefield: ["Braids, Arisen Nightmare", Memnite]}
  Bob: {battlefield: [Sol Ring, Forest]}
  Carol: {battlefield: [Grizzly Bears]}
  Dan: {battlefield: [Island]}
script:
  - go_to: end
  - resolve: all
  - choose: Memnite
  - {choose: yes, by: Bob}
  - {choose: Forest, by: Bob, refused: true}
  - {choose: yes, by: Carol}
  - expect:
      Alice: {hand: 1, graveyard: {Memnite: 1}}
      Bob: {life: 20, graveyard: {Sol Ring: 1}}
      Carol: {life: 20, graveyard: {Grizzly Bears: 1}}
      Dan: {life: 18, battlefield: 1}
---
title: Braids draws a card for each opponent who declines
players:
  Alice: {battlefield: ["Braids, Arisen Nightmare", Swamp]}
  Bob: {battlefield: [Forest]}
  Carol: {battlefield: [Island]}
script:
  - go_to: end
  - resolve: all
  - choose: Swamp
  - {choose: no, by: Bob}
  - {choose: no, by: Carol}
  - expect: {Alice: {hand: 2, life: 20}, Bob: {life: 18}, Carol: {life: 18}}
---
title: Braids asks nothing of the opponents if her controller sacrifices nothing
players:
  Alice: {battlefield: ["Braids, Arisen Nightmare", Swamp]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - choose: no
  - expect: {Alice: {hand: 0}, Bob: {life: 20}}
---
title: The opponents' sacrifices in one round of Torment of Hailfire are simultaneous
players:
  Alice: {battlefield: [3 Swamp], hand: [Torment of Hailfire]}
  Bob: {battlefield: [Blood Artist]}
  Carol: {battlefield: [Grizzly Bears]}
  Dan: {}
script:
  - {cast: Torment of Hailfire, x: 1}
  - resolve: 1
  - {choose: yes, by: Bob}
  - {choose: yes, by: Carol}
  - expect: {stack: [Blood Artist, Blood Artist], Carol: {life: 20}, Dan: {life: 17}}
---
title: Tempt with Discovery finds one more land for each opponent who accepts
players:
  Alice: {battlefield: [4 Forest], hand: [Tempt with Discovery]}
  Bob: {library: [Island]}
  Carol: {}
  Dan: {library: [Swamp]}
script:
  - cast: Tempt with Discovery
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: Island, by: Bob}
  - {choose: no, by: Carol}
  - {choose: yes, by: Dan}
  - {choose: Swamp, by: Dan}
  - expect:
      Alice: {battlefield: {Wastes: 3}}
      Bob: {battlefield: {Island: 1}}
      Carol: {battlefield: 0}
      Dan: {battlefield: {Swamp: 1}}
---
title: An opponent who searches for Tempt with Discovery counts, though they find nothing
players:
  Alice: {battlefield: [4 Forest], hand: [Tempt with Discovery]}
  Bob: {}
script:
  - cast: Tempt with Discovery
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: [], by: Bob}
  - expect: {Alice: {battlefield: {Wastes: 2}}, Bob: {battlefield: 0}}
---
title: The opponents' lands from Tempt with Discovery enter together
players:
  Alice: {battlefield: [4 Forest], hand: [Tempt with Discovery]}
  Bob: {library: ["Urborg, Tomb of Yawgmoth"]}
  Carol: {battlefield: [Wastes], library: [Drowned Catacomb]}
script:
  - cast: Tempt with Discovery
  - resolve: all
  - {choose: "Urborg, Tomb of Yawgmoth", by: Bob}
  - {choose: Drowned Catacomb, by: Carol}
  - expect: {Drowned Catacomb: {tapped: true}}
---
title: A tempting offer rewards its maker for each opponent who does
players:
  Alice: {battlefield: [3 Mountain], hand: [Tempt with Vengeance]}
  Bob: {}
  Carol: {}
script:
  - {cast: Tempt with Vengeance, x: 2}
  - resolve: all
  - {choose: no, by: Bob}
  - {choose: yes, by: Carol}
  - expect: {Alice: {battlefield: {Elemental: 4}}, Bob: {battlefield: 0}, Carol: {battlefield: 2}}
---
title: Liliana leaves each opponent one permanent of each type
players:
  Alice: {battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 10}}, 2 Swamp]}
  Bob: {battlefield: [Forest, Island, Sol Ring, Mind Stone, Grizzly Bears, Hill Giant]}
  Carol: {battlefield: [3 Plains]}
script:
  - {activate: "Liliana, Dreadhorde General", ability: 3}
  - resolve: all
  - {choose: Mind Stone, by: Bob}
  - {choose: Hill Giant, by: Bob}
  - {choose: Island, by: Bob}
  - expect:
      Alice: {battlefield: 3}
      Bob: {battlefield: 3, graveyard: {Forest: 1, Sol Ring: 1, Grizzly Bears: 1}}
      Carol: {battlefield: 1}
---
title: One permanent may be spared from Liliana for two of its types
players:
  Alice: {battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 10}}]}
  Bob: {battlefield: [Sol Ring, Grizzly Bears, Memnite]}
script:
  - {activate: "Liliana, Dreadhorde General", ability: 3}
  - resolve: all
  - {choose: [Memnite], by: Bob}
  - {choose: [Memnite], by: Bob}
  - expect: {Bob: {battlefield: 1, graveyard: {Sol Ring: 1, Grizzly Bears: 1}}}
---
title: Liliana draws for the creatures that die as she does
players:
  Alice:
    battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 1}}, 2 Memnite, 6 Plains]
    hand: [Planar Cleansing]
  Bob: {}
script:
  - cast: Planar Cleansing
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: {"Liliana, Dreadhorde General": 1}}}
---
title: With Dark Deal each player draws one fewer than they themselves discarded
players:
  Alice: {battlefield: [3 Swamp], hand: [Dark Deal, 3 Forest]}
  Bob: {hand: [Opt]}
  Carol: {hand: [5 Island]}
  Dan: {}
script:
  - cast: Dark Deal
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 2, Forest: 0}}, Bob: {hand: 0}, Carol: {hand: 4}, Dan: {hand: 0}}
---
title: Each target of Scheming Symmetry puts their own card on top
players:
  Alice: {battlefield: [Swamp], hand: [Scheming Symmetry], library: [5 Forest, Opt]}
  Bob: {library: [Island]}
  Carol: {library: [5 Plains, Hill Giant]}
script:
  - {cast: Scheming Symmetry, targets: [Alice, Alice], refused: true}
  - {cast: Scheming Symmetry, targets: [Carol, Alice]}
  - resolve: all
  - choose: Opt
  - {choose: Hill Giant, by: Carol}
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {hand: {Opt: 1}}, Bob: {hand: {Island: 1}}, Carol: {hand: {Hill Giant: 1}}}
---
title: Patriarch's Bidding returns everyone's creatures of any type that anyone chose
players:
  Alice: {battlefield: [5 Swamp], hand: [Patriarch's Bidding], graveyard: [Hill Giant, Memnite]}
  Bob: {graveyard: [Grizzly Bears, Llanowar Elves]}
script:
  - cast: Patriarch's Bidding
  - resolve: all
  - choose: Bear
  - {choose: Giant, by: Bob}
  - expect:
      Alice: {battlefield: {Hill Giant: 1}, graveyard: {Memnite: 1}}
      Bob: {battlefield: {Grizzly Bears: 1}, graveyard: {Llanowar Elves: 1}}
---
title: The creatures of Patriarch's Bidding return together, and a type may be chosen twice
players:
  Alice: {battlefield: [5 Swamp], hand: [Patriarch's Bidding], graveyard: [Elite Vanguard]}
  Bob: {graveyard: [Soul Warden]}
script:
  - cast: Patriarch's Bidding
  - resolve: all
  - choose: Human
  - {choose: Human, by: Bob}
  - expect: {Bob: {life: 21}}
---
title: Each player takes what they reveal to Explore the Vastlands, and gains life regardless
players:
  Alice:
    battlefield: [3 Plains]
    hand: [Wandering Archaic]
    library: [Forest, Island, Opt, Shock, Hill Giant, Memnite]
  Bob: {library: [Swamp, Ponder, 3 Grizzly Bears, Sol Ring]}
script:
  - cast: Explore the Vastlands
  - resolve: all
  - {choose: [Island, Forest], refused: true}
  - choose: [Island, Shock]
  - {choose: no, by: Bob}
  - expect: {Alice: {hand: {Island: 1, Shock: 1}, life: 23}, Bob: {hand: 0, life: 23}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Memnite: 1}, library: 43}, Bob: {hand: {Sol Ring: 1}}}
---
title: Wandering Archaic's copy resolves before the spell that was not paid for
players:
  Alice: {battlefield: [Wandering Archaic]}
  Bob: {battlefield: [3 Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: 2
  - {choose: no, by: Bob}
  - choose: Bob
  - expect: {Alice: {life: 20}, Bob: {life: 18}, stack: [Shock]}
---
title: Each opponent has their own chance to pay
players:
  Alice: {battlefield: [3 Island], hand: [Rishadan Cutpurse]}
  Bob: {battlefield: [Forest]}
  Carol: {battlefield: [Swamp]}
script:
  - cast: Rishadan Cutpurse
  - resolve: all
  - {choose: yes, by: Carol}
  - expect: {Alice: {battlefield: 4}, Bob: {battlefield: 0}, Carol: {tapped: {Swamp: 1}}}
---
title: What follows "if they don't" is for each opponent who doesn't, in each round
players:
  Alice: {battlefield: [{card: Professor Onyx, counters: {loyalty: 8}}]}
  Bob: {life: 30, hand: [2 Opt]}
  Carol: {life: 30, hand: [Opt]}
script:
  - {activate: Professor Onyx, ability: 3}
  - resolve: all
  - {choose: [], by: Carol}
  - expect: {Bob: {life: 15, hand: 0}, Carol: {life: 12, hand: 0}}
---
title: One land may be chosen for two basic land types
players:
  Alice: {battlefield: [8 Wastes], hand: [Sundering Titan]}
  Bob: {battlefield: [Badlands, Swamp, Mountain, Island]}
script:
  - cast: Sundering Titan
  - resolve: all
  - choose: [Badlands]
  - choose: [Badlands]
  - expect: {Bob: {battlefield: 2, graveyard: {Badlands: 1, Island: 1}}}

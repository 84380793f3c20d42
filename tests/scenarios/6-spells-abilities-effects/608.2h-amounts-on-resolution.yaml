title: Call the Coppercoats costs more for each further target, and counts all their creatures
players:
  Alice: {battlefield: [5 Plains, Memnite], hand: [Call the Coppercoats]}
  Bob: {battlefield: [2 Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
  Dan: {battlefield: [4 Gray Ogre]}
script:
  - {cast: Call the Coppercoats, targets: [Bob, Carol, Dan], refused: true}
  - {cast: Call the Coppercoats, targets: [Bob, Carol]}
  - resolve: all
  - expect: {Alice: {battlefield: {Soldier: 3}, tapped: {Plains: 5}}}
---
title: Call the Coppercoats doesn't count the creatures of an illegal target
players:
  Alice: {battlefield: [5 Plains], hand: [Call the Coppercoats]}
  Bob: {battlefield: [2 Grizzly Bears, 4 Plains, Vedalken Orrery], hand: [Leyline of Sanctity]}
  Carol: {battlefield: [Hill Giant]}
script:
  - {cast: Call the Coppercoats, targets: [Bob, Carol]}
  - {cast: Leyline of Sanctity, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Soldier: 1}}}
---
title: Vraska brings a player up to nine poison counters, and never down
players:
  Alice: {battlefield: [{card: "Vraska, Betrayal's Sting", counters: {loyalty: 20}}]}
  Bob: {counters: {poison: 2}}
script:
  - {activate: "Vraska, Betrayal's Sting", ability: 3, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {counters: {poison: 9}}}
  - go_to: {turn: 3, step: main1}
  - {activate: "Vraska, Betrayal's Sting", ability: 3, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {counters: {poison: 9}}, winner: none}
---
title: A replacement effect changes the difference that Vraska gives
players:
  Alice:
    battlefield: [{card: "Vraska, Betrayal's Sting", counters: {loyalty: 10}}]
  Bob: {counters: {poison: 2}, battlefield: [Winding Constrictor]}
script:
  - {activate: "Vraska, Betrayal's Sting", ability: 3, targets: [Bob]}
  - resolve: all
  - expect: {winner: Alice}
---
title: What Vraska turns into a Treasure keeps only its supertypes
players:
  Alice: {battlefield: [5 Swamp], hand: ["Vraska, Betrayal's Sting"]}
  Bob: {battlefield: ["Thalia, Heretic Cathar"]}
script:
  - cast: Vraska, Betrayal's Sting
  - resolve: all
  - {activate: "Vraska, Betrayal's Sting", ability: 2, targets: ["Thalia, Heretic Cathar"]}
  - resolve: all
  - expect:
      Alice: {life: 18}
      "Vraska, Betrayal's Sting": {counters: {loyalty: 2}}
      "Thalia, Heretic Cathar":
        {is: [legendary, artifact, Treasure], is_not: [creature, Human], lacks: [first strike]}
  - {activate: "Thalia, Heretic Cathar", by: Bob}
  - {choose: green, by: Bob}
  - expect: {Bob: {mana: G, battlefield: 0}}
---
title: Hit the Mother Lode makes up the discovered card's mana value to 10, cast or not
players:
  Alice: {battlefield: [7 Mountain], hand: [Hit the Mother Lode], library: [Forest, Hill Giant]}
  Bob: {}
script:
  - cast: Hit the Mother Lode
  - resolve: all
  - choose: no
  - expect: {Alice: {hand: {Hill Giant: 1}, tapped: {Treasure: 6}}}
---
title: The Treasures of Hit the Mother Lode come too late to pay for the discovered card
players:
  Alice: {battlefield: [7 Mountain], hand: [Hit the Mother Lode], library: [Shrapnel Blast]}
  Bob: {}
script:
  - cast: Hit the Mother Lode
  - resolve: all
  - expect: {Alice: {hand: {Shrapnel Blast: 1}, tapped: {Treasure: 8}}}
---
title: Hit the Mother Lode makes no Treasures if no card is discovered
players:
  Alice: {battlefield: [7 Mountain], hand: [Hit the Mother Lode]}
  Bob: {}
script:
  - cast: Hit the Mother Lode
  - resolve: all
  - expect: {Alice: {battlefield: 7, library: 40}}
---
title: '"Base power or toughness" looks at the base value of both'
players:
  Alice:
    battlefield:
      - {card: Goblin Piker, counters: {+1/+1: 1}}
      - {card: Grizzly Bears, counters: {-1/-1: 1}}
      - Hill Giant
      - {card: Sword of the Squeak, attached_to: Hill Giant}
      - {card: Savannah Lions, counters: {+1/+1: 1}}
  Bob: {}
script:
  - expect: {Hill Giant: {pt: 5/5}}

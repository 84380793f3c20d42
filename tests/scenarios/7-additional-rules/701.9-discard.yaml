title: A card discarded into exile still was no land
players:
  Alice: {battlefield: [Wastes, 2 Mountain], hand: [Grab the Prize, Fiery Temper]}
  Bob: {}
script:
  - cast: Grab the Prize
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: The player who discards chooses, unless the effect lets another
players:
  Alice: {hand: [Mind Rot, Duress], mana: BBBB}
  Bob: {hand: [Shock, Opt, Forest, Grizzly Bears]}
script:
  - {cast: Duress, targets: [Bob]}
  - resolve: all
  - choose: Opt
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - {choose: [Forest, Grizzly Bears], by: Bob}
  - expect: {Bob: {hand: {Shock: 1}, graveyard: 3}}
---
title: A card that is discarded unseen onto a library is of no type
players:
  Alice: {battlefield: [Waste Not, "Liliana's Caress", 3 Swamp], hand: [Mind Rot]}
  Bob: {battlefield: [Library of Leng], hand: [Hill Giant, Grizzly Bears]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - {choose: yes, by: Bob}
  - {choose: no, by: Bob}
  - expect: {Alice: {battlefield: {Zombie: 1}}, Bob: {life: 16, graveyard: 1}, Hill Giant: {zone: library, seen_by: [Bob]}}
---
title: Library of Leng does nothing for a discard that is a cost
players:
  Alice: {battlefield: [Library of Leng, 5 Mountain], hand: [Tormenting Voice, Keldon Raider, Hill Giant, Opt], mana: R}
  Bob: {}
script:
  - cast: Tormenting Voice
  - choose: Hill Giant
  - resolve: all
  - cast: Keldon Raider
  - resolve: all
  - choose: yes
  - choose: Opt
  - expect: {Alice: {graveyard: {Hill Giant: 1, Opt: 1}}}
---
title: A card that is discarded unseen is not a nonland card either
players:
  Alice: {battlefield: [Library of Leng], hand: [Psionic Snoop, Forest], mana: UUU}
  Bob: {}
script:
  - cast: Psionic Snoop
  - {choose: Forest}
  - {choose: true}
  - resolve: all
  - expect: {Alice: {graveyard: 0}, Psionic Snoop: {pt: 0/3}}
---
title: A discarded card that is revealed on its way into the library is known for what it is
players:
  Alice: {mana: BBB, battlefield: [Waste Not], hand: [Mind Rot]}
  Bob: {hand: [Blightsteel Colossus]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {battlefield: {Zombie: 1}}, Bob: {graveyard: 0, library: 41}, cites: ["701.20a"]}

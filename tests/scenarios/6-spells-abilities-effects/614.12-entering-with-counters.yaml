title: An artifact that would be a creature on the battlefield gets the counter
players:
  Alice:
    battlefield: [2 Plains, March of the Machines]
    graveyard: [Mind Stone]
    hand: [Recommission]
  Bob: {}
script:
  - {cast: Recommission, targets: [Mind Stone]}
  - resolve: all
  - expect: {Mind Stone: {pt: 3/3}}
---
title: Each returning permanent gets the counter for its type
players:
  Alice: {battlefield: [4 Plains, Grizzly Bears, Jace Beleren], hand: ["Semester's End"]}
  Bob: {}
script:
  - {cast: "Semester's End", targets: [Grizzly Bears, Jace Beleren]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect:
      Grizzly Bears: {counters: {+1/+1: 1, loyalty: 0}}
      Jace Beleren: {counters: {loyalty: 4, +1/+1: 0}}
---
title: The card's mana value counts, not that of what it copies
players:
  Alice: {battlefield: [7 Forest, Serra Angel], hand: [Turntimber Symbiosis], library: [Glasspool Mimic]}
  Bob: {}
script:
  - cast: Turntimber Symbiosis
  - resolve: all
  - expect: {Serra Angel: {pt: 7/7}}
---
title: It returns with one fewer counter than it last had
players:
  Alice: {battlefield: [Mountain, {card: Nine-Lives Familiar, counters: {revival: 3}}], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Nine-Lives Familiar]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Nine-Lives Familiar: {counters: {revival: 2}}}
---
title: The token has half the counters that the creature died with
players:
  Alice: {battlefield: [3 Swamp, {card: Ochre Jelly, counters: {+1/+1: 5}}], hand: [Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: [Ochre Jelly]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Ochre Jelly: {pt: 2/2, is: token}}
---
title: A spell enters with counters for the creatures that were really sacrificed
players:
  Alice: {battlefield: [5 Swamp, Mountain, Forest, Grizzly Bears], hand: [Gluttonous Hellkite]}
  Bob: {battlefield: [2 Hill Giant]}
script:
  - {cast: Gluttonous Hellkite, x: 2}
  - resolve: all
  - expect: {Gluttonous Hellkite: {counters: {+1/+1: 6}}}
---
title: It enters with the keywords of the cards that were discarded
players:
  Alice: {battlefield: [3 Forest, 2 Island], hand: ["Indominus Rex, Alpha", Serra Angel]}
  Bob: {}
script:
  - cast: "Indominus Rex, Alpha"
  - resolve: all
  - choose: [Serra Angel]
  - expect: {"Indominus Rex, Alpha": {counters: {flying: 1, vigilance: 1, haste: 0}}, Alice: {hand: 2}}
---
title: A card that is entering from a hand is not discarded with that hand
players:
  Alice: {battlefield: [3 Island], hand: [Show and Tell, Heightened Awareness, Shock]}
  Bob: {}
script:
  - cast: Show and Tell
  - resolve: all
  - choose: [Heightened Awareness]
  - expect: {Alice: {battlefield: {Heightened Awareness: 1}, hand: 0}}
---
title: The Dragon that the mana pays for enters with a counter and hexproof
players:
  Alice: {battlefield: [Jade Orb of Dragonkind, 5 Mountain], hand: [Shivan Dragon]}
  Bob: {}
script:
  - cast: Shivan Dragon
  - resolve: all
  - expect: {Shivan Dragon: {pt: 6/6, has: hexproof}}
  - go_to: {turn: 3, step: main1}
  - expect: {Shivan Dragon: {lacks: hexproof}}

title: 615.3 A shield that is not used ends with its turn
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Small Shield, cost: "{0}", type: Instant,
     text: "Prevent the next 2 damage that would be dealt to you this turn."}
players:
  Alice: {hand: [2 Small Shield, 2 Zap]}
  Bob: {}
script:
  - cast: Small Shield
  - cast: Small Shield
  - resolve: all
  - {cast: Zap, targets: [Alice]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - {cast: Zap, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: 615.7 The shielded player picks whose simultaneous damage is prevented
cards:
  - {name: Small Shield, cost: "{0}", type: Instant,
     text: "Prevent the next 2 damage that would be dealt to you this turn."}
players:
  Alice: {battlefield: [Grizzly Bears, Child of Night]}
  Bob: {hand: [Small Shield]}
script:
  - attack: [Grizzly Bears, Child of Night]
  - {cast: Small Shield, by: Bob}
  - resolve: all
  - {choose: {order: [Child of Night, Grizzly Bears]}, by: Bob}
  - go_to: main2
  - expect: {Alice: {life: 20}, Bob: {life: 18}}
---
title: 615.12a Against unpreventable damage, the rest of a prevention effect happens, once
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [Phantom Centaur, Leyline of Punishment, Gaea's Anthem, Glorious Anthem], hand: [Zap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Phantom Centaur]}
  - resolve: all
  - expect: {Phantom Centaur: {damage: 2, counters: {+1/+1: 2}}}
---
title: 616.1e Protection is one prevention effect among others, and need not come first
cards:
  - {name: Red Rain, cost: "{R}", type: Instant,
     text: "Red Rain deals 2 damage to each creature."}
players:
  Alice: {hand: [Red Rain], mana: R, battlefield: [Vigor, Silver Knight]}
  Bob: {}
script:
  - cast: Red Rain
  - choose: {order: [Vigor]}
  - resolve: all
  - expect: {Silver Knight: {pt: 4/4}}
---
title: 615.7 A shield can be split between two sources
players:
  Alice: {battlefield: [Hill Giant, Cystbearer]}
  Bob: {battlefield: [{card: "Orim, Samite Healer", as: Orim}], life: 2, counters: {poison: 8}}
script:
  - attack: [Hill Giant, Cystbearer]
  - {activate: Orim, by: Bob, targets: [Bob]}
  - resolve: all
  - {choose: {order: [Hill Giant, Cystbearer]}, by: Bob}
  - {choose: 2, by: Bob}
  - go_to: main2
  - expect: {Bob: {life: 1, counters: {poison: 9}}}
---
title: 615.7 No more of a shield can be held back than the other sources' damage
players:
  Alice: {battlefield: [Hill Giant, Glistener Elf]}
  Bob: {battlefield: [{card: "Orim, Samite Healer", as: Orim}]}
script:
  - attack: [Hill Giant, Glistener Elf]
  - {activate: Orim, by: Bob, targets: [Bob]}
  - resolve: all
  - {choose: {order: [Hill Giant, Glistener Elf]}, by: Bob}
  - {choose: 1, by: Bob, refused: true}
  - {choose: 2, by: Bob}
  - go_to: main2
  - expect: {Bob: {life: 19, counters: {poison: 0}}}

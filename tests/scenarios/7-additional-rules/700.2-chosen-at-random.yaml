title: Cult of Skaro has its mode picked by chance as the ability goes on the stack
players:
  Alice: {battlefield: [Cult of Skaro]}
  Bob: {}
script:
  - attack: [Cult of Skaro]
  - choose: {roll: 4}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: Typhoid Mary's controller chooses the mode after a discard
players:
  Alice: {battlefield: ["Typhoid Mary, Fractured", Putrid Imp], hand: [Opt]}
  Bob: {}
script:
  - activate: Putrid Imp
  - resolve: all
  - attack: ["Typhoid Mary, Fractured"]
  - choose: {modes: [3]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: A target that is chosen at random is one of the legal ones
players:
  Alice: {battlefield: [Witch Hunt]}
  Bob: {battlefield: [Leyline of Sanctity]}
  Carol: {}
  Dave: {}
script:
  - go_to: end
  - choose: {roll: 2}
  - resolve: all
  - expect: {Witch Hunt: {controller: Dave}}
---
title: Chaos Defiler's random permanent is one that can be destroyed
players:
  Alice: {battlefield: [{card: Chaos Defiler, entering: true}]}
  Bob: {battlefield: [Darksteel Ingot]}
  Carol: {battlefield: [Sol Ring]}
  Dave: {battlefield: [Darksteel Myr]}
script:
  - resolve: all
  - expect: {Carol: {battlefield: 0}}
---
title: Crystalline Giant gets only a kind of counter that it lacks
players:
  Alice: {battlefield: [{card: Crystalline Giant, counters: {flying: 1, first strike: 1}}]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - choose: {roll: 1}
  - expect: {Crystalline Giant: {counters: {flying: 1, deathtouch: 1}}}
---
title: Outlaws' Merriment's token is the mode that chance picks
start: upkeep
players:
  Alice: {battlefield: ["Outlaws' Merriment"]}
  Bob: {}
script:
  - choose: {roll: 2}
  - resolve: all
  - expect: {Human Cleric: {pt: 2/1, colors: RW, has: [lifelink, haste]}}
---
title: Chef's Kiss sends the spell and its copy anywhere but at its controller's side
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [3 Mountain, Grizzly Bears], hand: ["Chef's Kiss"]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: "Chef's Kiss", targets: [Shock], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 16}, Bob: {life: 20, battlefield: 4}}
---
title: Maddening Hex moves on to another opponent
players:
  Alice: {battlefield: [{card: Maddening Hex, attached_to: Bob}]}
  Bob: {battlefield: [Island], hand: [Opt]}
  Carol: {}
script:
  - {cast: Opt, by: Bob}
  - resolve: all
  - choose: {roll: 5}
  - expect: {Bob: {life: 15}, Maddening Hex: {attached_to: Carol}}
---
title: Kefka takes a card from each opponent, and only those that are cast cost their owners life
players:
  Alice: {battlefield: ["Kefka, Dancing Mad"]}
  Bob: {graveyard: [Hill Giant]}
  Carol: {graveyard: [Serra Angel]}
  Dave: {graveyard: [Forest]}
script:
  - go_to: end
  - resolve: all
  - expect: {Bob: {life: 16}, Carol: {life: 15}, Dave: {life: 20, exile: 1}, Alice: {battlefield: 3}}
---
title: Scrambleverse untaps each nonland permanent, whoever gets it
players:
  Alice: {battlefield: [8 Mountain], hand: [Scrambleverse]}
  Bob: {battlefield: [{card: Hill Giant, tapped: true, count: 12}]}
script:
  - cast: Scrambleverse
  - resolve: all
  - expect: {anyone: {tapped: 8, untapped: 12}, Hill Giant: {controller: Alice}}
---
title: Search for Survivors returns a creature card that chance picks
players:
  Alice: {battlefield: [3 Mountain], hand: [Search for Survivors], graveyard: [2 Hill Giant]}
  Bob: {}
script:
  - cast: Search for Survivors
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}, graveyard: 2}, cites: ["701.24a"]}

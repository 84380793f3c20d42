title: Each Twinning Staff adds one copy, which may have new targets
players:
  Alice: {battlefield: [2 Twinning Staff], hand: [Shock], mana: RCCCCCCC}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob]}
  - {activate: Twinning Staff, targets: [Shock]}
  - resolve: 1
  - choose: no
  - choose: no
  - choose: yes
  - choose: Grizzly Bears
  - expect: {stack: 4}
  - resolve: all
  - expect: {Bob: {life: 14, graveyard: {Grizzly Bears: 1}}}
---
title: Twinning Staff's copy may have new targets when the first can't, and may go under it
cards:
  - {name: Plain Echo, cost: "{0}", type: Instant, text: Copy target instant spell.}
players:
  Alice: {battlefield: [Twinning Staff], hand: [Shock, Plain Echo], mana: R}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Plain Echo, targets: [Shock]}
  - resolve: 1
  - choose: {option: additional}
  - choose: Grizzly Bears
  - resolve: 1
  - expect: {Bob: {life: 18, battlefield: {Grizzly Bears: 1}}}
  - resolve: all
  - expect: {Bob: {life: 16, graveyard: {Grizzly Bears: 1}}}
---
title: Twinning Staff adds one copy to a whole storm, and nothing to a storm of none
players:
  Alice: {battlefield: [Twinning Staff], hand: [2 Grapeshot, Ornithopter], mana: RRRR}
  Bob: {}
script:
  - {cast: Grapeshot, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}}
  - cast: Ornithopter
  - resolve: all
  - {cast: Grapeshot, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: Echoes of Eternity copies a colorless spell, and the token's trigger is doubled too
players:
  Alice: {battlefield: [Echoes of Eternity], hand: [Ichor Wellspring, Elvish Visionary], mana: CCGG}
  Bob: {}
script:
  - cast: Elvish Visionary
  - resolve: all
  - expect: {Alice: {hand: 2, battlefield: {Elvish Visionary: 1}}}
  - cast: Ichor Wellspring
  - resolve: all
  - expect: {Alice: {hand: 5, battlefield: {Ichor Wellspring: 2}}}
---
title: Echoes of Eternity doubles a colorless spell's cast trigger, and its copy is not cast
players:
  Alice: {battlefield: [Echoes of Eternity], hand: [Desolation Twin], mana: CCCCCCCCCC}
  Bob: {}
script:
  - cast: Desolation Twin
  - resolve: all
  - expect: {Alice: {battlefield: {Desolation Twin: 2, Eldrazi Token: 3}}, cites: ["603.2d"]}
---
title: Two Echoes of Eternity double each other, for four copies
players:
  Alice: {battlefield: [2 Echoes of Eternity], hand: [Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: {Alice: {battlefield: {Ornithopter: 5}}}
---
title: Primal Amulet loses all its charge counters as it transforms
players:
  Alice: {battlefield: [{card: Primal Amulet, counters: {charge: 4}}], hand: [Lightning Strike], mana: R}
  Bob: {}
script:
  - {cast: Lightning Strike, targets: [Bob]}
  - resolve: all
  - expect: {Primal Wellspring: {counters: {charge: 0}}, Bob: {life: 17}}
---
title: Primal Amulet stays as it is with three counters
players:
  Alice: {battlefield: [{card: Primal Amulet, counters: {charge: 2}}], hand: [Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Primal Amulet: {counters: {charge: 3}}}
---
title: Each mana from a Primal Wellspring copies the spell, even once that is countered
players:
  Alice: {battlefield: [2 Primal Wellspring], hand: [Lightning Strike]}
  Bob: {hand: [Counterspell], mana: UU}
script:
  - {cast: Lightning Strike, targets: [Bob]}
  - {cast: Counterspell, by: Bob, targets: [Lightning Strike]}
  - resolve: all
  - expect: {Bob: {life: 14}}

title: 611.2a An effect with no duration outlasts the turn
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Lasting Growth, cost: "{0}", type: Instant,
     text: "Target creature gets +1/+1."}
players:
  Alice: {battlefield: [Ox], hand: [Lasting Growth, Giant Growth], mana: G}
  Bob: {}
script:
  - {cast: Lasting Growth, targets: [Ox]}
  - {cast: Giant Growth, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {pt: 6/8}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Ox: {pt: 3/5}}
---
title: 611.2d A bonus keeps the size that it had on resolution
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Forest Might, cost: "{0}", type: Instant,
     text: "Target creature gets +X/+X until end of turn, where X is the number of Forests you control."}
players:
  Alice: {battlefield: [Ox, Forest], hand: [Forest Might, Forest]}
  Bob: {}
script:
  - {cast: Forest Might, targets: [Ox]}
  - resolve: all
  - play: Forest
  - expect: {Ox: {pt: 3/5}}
---
title: 611.2c Of one effect, the bonus keeps to its creatures and the rule reaches later ones
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Rallying Cry of Dusk, cost: "{0}", type: Sorcery,
     text: "Creatures you control get +1/+0 until end of turn and can't be blocked this turn."}
players:
  Alice: {hand: [Rallying Cry of Dusk, Raging Goblin], mana: R}
  Bob: {battlefield: [Ox]}
script:
  - cast: Rallying Cry of Dusk
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - attack: [Raging Goblin]
  - {block: {Ox: Raging Goblin}, refused: true}
  - expect: {Raging Goblin: {pt: 1/1}}
---
title: 611.2f An effect for the next fitting spell waits for it, and is for it alone
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
  - {name: Helping Hands, cost: "{0}", type: Instant,
     text: "The next creature spell you cast this turn has convoke."}
players:
  Alice: {battlefield: [4 Ox], hand: [Helping Hands, Peek, Alpha Myr, Omega Myr]}
  Bob: {}
script:
  - cast: Helping Hands
  - resolve: all
  - cast: Peek
  - resolve: all
  - cast: Alpha Myr
  - resolve: all
  - {cast: Omega Myr, refused: true}

title: Bamboozling Beeble's controller chooses the roll to ignore, once
players:
  Alice: {battlefield: [Bamboozling Beeble], hand: [2 Neverwinter Hydra], mana: GGGGGGGGG}
  Bob: {}
script:
  - {activate: Bamboozling Beeble, targets: [Alice]}
  - resolve: all
  - {cast: Neverwinter Hydra, x: 1}
  - choose: {roll: 6}
  - choose: {roll: 2}
  - choose: 6
  - resolve: all
  - {cast: Neverwinter Hydra, x: 1}
  - choose: {roll: 5}
  - resolve: all
  - expect: {Neverwinter Hydra: {pt: 2/2}}
  - expect: {Neverwinter Hydra: {pt: 5/5}}
---
title: Molten Sentry is what the coin says
players:
  Alice: {hand: [Molten Sentry], mana: RRRR}
  Bob: {}
script:
  - cast: Molten Sentry
  - choose: {flip: lose}
  - resolve: all
  - expect: {Molten Sentry: {pt: 2/5, has: [defender], lacks: [haste]}}
---
title: Desperate Gambit doubles its source's next damage only
players:
  Alice: {hand: [Desperate Gambit], mana: R, battlefield: [Fencing Ace]}
  Bob: {}
script:
  - cast: Desperate Gambit
  - choose: Fencing Ace
  - choose: {flip: win}
  - resolve: all
  - attack: [Fencing Ace]
  - go_to: main2
  - expect: {Bob: {life: 17}}
---
title: Explosion of Riches triggers for each card drawn
players:
  Alice: {hand: [Explosion of Riches], mana: RRRRRR}
  Bob: {}
script:
  - cast: Explosion of Riches
  - resolve: 1
  - expect: {stack: 2}
  - resolve: all
  - expect: {Bob: {life: 10, hand: 1}}
---
title: Grip of Chaos reselects the single target of an ability too
players:
  Alice: {battlefield: [Grip of Chaos, Prodigal Pyromancer]}
  Bob: {}
script:
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - expect: {stack: 2}
  - choose: {roll: 2}
  - resolve: all
  - expect: {Alice: {life: 19}, Bob: {life: 20}}
---
title: Goblin Lyre counts the opponent's creatures on a lost flip
players:
  Alice: {battlefield: [Goblin Lyre]}
  Bob: {battlefield: [3 Memnite]}
script:
  - {activate: Goblin Lyre, targets: [Bob]}
  - choose: {flip: lose}
  - resolve: all
  - expect: {Alice: {life: 17}}
---
title: Two Goblin Artisans can't target one spell
players:
  Alice: {battlefield: [2 Goblin Artisans], hand: [Memnite]}
  Bob: {}
script:
  - cast: Memnite
  - {activate: Goblin Artisans, targets: [Memnite]}
  - {activate: Goblin Artisans, targets: [Memnite], refused: true}
  - choose: {flip: lose}
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
---
title: Journey to the Lost City counts creature cards, or brings all and goes
start: upkeep
players:
  Alice: {battlefield: [Journey to the Lost City], library: [2 Memnite, Shock]}
  Bob: {}
script:
  - choose: {roll: 10}
  - resolve: all
  - expect: {Wolf: {pt: 4/4}}
  - go_to: {turn: 3, step: main1}
  - choose: {roll: 20}
  - expect: {Alice: {battlefield: {Memnite: 2, Wastes: 5}, graveyard: {Journey to the Lost City: 1}}}

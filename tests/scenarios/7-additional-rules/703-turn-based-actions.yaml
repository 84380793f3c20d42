title: The turn's draw uses no stack, and comes before a draw step trigger
start: upkeep
players:
  Alice: {battlefield: [Howling Mine]}
  Bob: {}
  Carol: {}
script:
  - go_to: draw
  - expect: {Alice: {hand: 1}, stack: [Howling Mine]}
  - resolve: all
  - expect: {Alice: {hand: 2}, Bob: {hand: 0}}
---
title: A discard in the cleanup step is caused by nobody's spell or ability
players:
  Alice: {hand: [Loxodon Smiter, 7 Forest]}
  Bob: {}
script:
  - choose: Loxodon Smiter
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {battlefield: 0, graveyard: {Loxodon Smiter: 1}}}
---
title: Untapping comes before state-based actions
cards:
  - name: Idle Shade
    cost: "{0}"
    type: Creature — Shade
    pt: 1/1
    text: |-
      During your turn, this creature gets -0/-1.
      As long as this creature is untapped, it gets +0/+1.
players:
  Alice: {}
  Bob: {battlefield: [{card: Idle Shade, tapped: true}]}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {Idle Shade: {pt: 1/1, tapped: false}}
---
title: Phasing goes both ways at once, and only what is then phased in untaps
players:
  Alice:
    battlefield: [{card: Breezekeeper, tapped: true}, {card: Grizzly Bears, tapped: true}]
    hand: [Reality Ripple]
    mana: UU
  Bob: {battlefield: [{card: Hill Giant, tapped: true}]}
script:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {battlefield: {Breezekeeper: 1, Grizzly Bears: 0}, tapped: 1}, Hill Giant: {tapped: false}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {battlefield: {Breezekeeper: 0}}, Grizzly Bears: {tapped: false}}
---
title: Night falls after phasing and before untapping
daytime: day
cards:
  - name: Day Chain
    cost: "{0}"
    type: Enchantment
    text: Human creatures don't untap during their controllers' untap steps.
players:
  Alice: {battlefield: [Day Chain]}
  Bob: {battlefield: [{card: Tavern Ruffian, tapped: true}]}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {daytime: night, Tavern Smasher: {tapped: false}}
---
title: Only the active player's Sagas gain lore, and only in the first main phase
start: upkeep
players:
  Alice: {battlefield: [{card: History of Benalia, counters: {lore: 1}, as: mine}]}
  Bob: {battlefield: [{card: History of Benalia, counters: {lore: 1}, as: theirs}]}
script:
  - go_to: main1
  - expect: {mine: {counters: {lore: 2}}, theirs: {counters: {lore: 1}}, stack: 1}
  - go_to: end
  - expect: {mine: {counters: {lore: 2}}}
---
title: Attacks, blocks and damage are each done before anyone has priority in their step
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - attack: [Hill Giant]
  - expect: {step: attackers, stack: 0, Hill Giant: {is: attacking}}
  - block: {Grizzly Bears: Hill Giant, Llanowar Elves: Hill Giant}
  - expect: {step: blockers, stack: 0, Grizzly Bears: {is: blocking}}
  - go_to: combat_damage
  - choose: {divide: {Grizzly Bears: 3}}
  - expect: {stack: 0, Alice: {battlefield: 0}, Bob: {battlefield: {Llanowar Elves: 1, Grizzly Bears: 0}}}
---
title: The active player discards first, and then damage and boosts end together
cards:
  - name: Brief Void
    cost: "{0}"
    type: Instant
    text: If a card would be put into a graveyard from anywhere this turn, exile it instead.
players:
  Alice:
    battlefield: [Grizzly Bears]
    hand: [Giant Growth, Lightning Bolt, Brief Void, 8 Forest]
    mana: RG
  Bob: {hand: [9 Forest]}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Brief Void
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {hand: 7, exile: {Forest: 1}}, Bob: {hand: 9}, Grizzly Bears: {pt: 2/2, damage: 0}}
---
title: Every player's mana goes as a step ends
start: upkeep
players:
  Alice: {mana: G}
  Bob: {mana: U}
script:
  - expect: {Alice: {mana: G}, Bob: {mana: U}}
  - go_to: main1
  - expect: {Alice: {mana: ""}, Bob: {mana: ""}}

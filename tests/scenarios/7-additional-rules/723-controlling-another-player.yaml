title: 723.5 (1) The controller of a player makes the choices as that player's spell resolves
players:
  Alice: {battlefield: [Mindslaver], mana: CCCC}
  Bob: {battlefield: [Swamp, Runeclaw Bear, Craw Wurm], hand: [Innocent Blood]}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Innocent Blood, by: Bob}
  - resolve: all
  - choose: Craw Wurm
  - expect: {Bob: {graveyard: {Craw Wurm: 1}}}
---
title: 723.5 (2) The controller of a player assigns that player's combat damage
players:
  Alice: {battlefield: [Mindslaver, Runeclaw Bear, Wall of Omens], mana: CCCC}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - attack: [Hill Giant]
  - block: {Runeclaw Bear: Hill Giant, Wall of Omens: Hill Giant}
  - go_to: end_combat
  - choose: {divide: {Wall of Omens: 3}}
  - expect: {Runeclaw Bear: {damage: 0}, Wall of Omens: {damage: 3}}
---
title: 723.5a (1) A controlled player's costs are paid from that player's own cards
players:
  Alice: {battlefield: [Mindslaver], hand: [Shock], mana: CCCC}
  Bob: {battlefield: [2 Mountain], hand: [Tormenting Voice, Forest, Craw Wurm]}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Tormenting Voice, by: Bob}
  - {choose: Shock, refused: true}
  - choose: Craw Wurm
  - expect: {Bob: {graveyard: {Craw Wurm: 1}}, Alice: {hand: 1}}
---
title: Control of a player waits for a turn that they take
players:
  Alice: {battlefield: [Mindslaver, 4 Wastes]}
  Bob: {battlefield: [2 Wastes, Island], hand: [Meditate]}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - {cast: Meditate, by: Bob}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {cites: ["723.1"]}
---
title: A controlled player's own cards and mana are used
players:
  Alice: {battlefield: [Mindslaver, 4 Wastes]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Lightning Bolt, targets: [Bob], by: Bob}
  - resolve: all
  - expect: {Bob: {life: 17}, cites: ["723"]}

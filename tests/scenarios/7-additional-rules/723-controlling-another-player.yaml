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
---
title: A controlled player is still active, shows their hand for the turn, and not their sideboard
players:
  Alice: {battlefield: [Mindslaver], mana: CCCC}
  Bob:
    hand: [{card: Shock, as: held}]
    sideboard: [{card: Opt, as: spare}]
    battlefield: [{card: Willbender, face_down: true, as: bender}]
  Carol: {}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - expect: {held: {zone: hand, seen_by: [Bob]}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {active: Bob, bender: {controller: Bob, seen_by: [Alice, Bob]}}
  - go_to: {turn: 2, step: end}
  - expect: {held: {zone: hand, seen_by: [Alice, Bob]}, spare: {zone: sideboard, seen_by: [Bob]}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {held: {zone: hand, seen_by: [Bob]}}
---
title: The later of two effects controls the player
players:
  Alice: {battlefield: [Mindslaver], mana: CCCC}
  Bob: {hand: [{card: Shock, as: held}]}
  Carol: {battlefield: [Mindslaver], mana: CCCC}
script:
  - {activate: Mindslaver, targets: [Bob], by: Carol}
  - resolve: all
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {held: {zone: hand, seen_by: [Alice, Bob]}}
---
title: A player who takes control of themselves is free of an earlier controller
players:
  Alice: {battlefield: [Mindslaver], mana: CCCC}
  Bob: {hand: [{card: Shock, as: held}], battlefield: [Mindslaver], mana: CCCC}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - {activate: Mindslaver, targets: [Bob], by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {held: {zone: hand, seen_by: [Bob]}}
---
title: Control passes over a skipped turn to the next one taken
players:
  Alice: {battlefield: [Mindslaver], mana: CCCC}
  Bob: {hand: [Meditate, {card: Shock, as: held}], mana: UUU}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - {cast: Meditate, by: Bob}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {active: Alice, held: {zone: hand, seen_by: [Bob]}}
  - go_to: {turn: 3, step: main1}
  - expect: {active: Bob, held: {zone: hand, seen_by: [Alice, Bob]}}
---
title: A player who controls another still acts and chooses for themselves
players:
  Alice:
    battlefield: [Mindslaver, Grizzly Bears, Hill Giant, Mountain]
    hand: [Shock]
    mana: CCCC
  Bob: {battlefield: [Swamp], hand: [Innocent Blood]}
script:
  - {activate: Mindslaver, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Innocent Blood, by: Bob}
  - {cast: Shock, targets: [Bob]}
  - choose: Hill Giant
  - resolve: all
  - expect: {Alice: {graveyard: {Hill Giant: 1}}, Bob: {life: 18}}

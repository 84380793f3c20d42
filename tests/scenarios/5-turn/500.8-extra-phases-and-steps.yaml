title: An extra upkeep in this turn is not the next turn's upkeep
players:
  Alice: {battlefield: [Mishra's Bauble, 4 Island, 4 Forest], hand: [Sphinx of the Second Sun], library: [5 Island]}
  Bob: {library: [5 Swamp]}
script:
  - go_to: {turn: 3, step: main1}
  - cast: Sphinx of the Second Sun
  - resolve: all
  - {activate: Mishra's Bauble, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 3, step: end}
  - expect: {Alice: {hand: {Island: 2}}}
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {hand: {Island: 3}}}
---
title: An Aura moves on for another combat only if it has somewhere to go
players:
  Alice: {battlefield: [Grizzly Bears, {card: Breath of Fury, attached_to: Grizzly Bears}, Hill Giant]}
  Bob: {}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: end_combat
  - expect: {Breath of Fury: {attached_to: Hill Giant}, Hill Giant: {tapped: false}}
  - go_to: begin_combat
  - attack: [Hill Giant]
  - go_to: end_combat
  - go_to: main2
  - expect: {Bob: {life: 12}, Alice: {graveyard: 3}}
---
title: The Ventmaw's mana helps pay for another combat
players:
  Alice: {battlefield: [Hellkite Charger, Savage Ventmaw, Mountain]}
  Bob: {}
script:
  - attack: [Hellkite Charger, Savage Ventmaw]
  - choose: {order: [Hellkite Charger, Savage Ventmaw]}
  - choose: yes
  - resolve: all
  - go_to: end_combat
  - attack: [Hellkite Charger, Savage Ventmaw]
  - resolve: all
  - go_to: end
  - expect: {Bob: {life: 2}}
---
title: Each added combat has its own beginning
players:
  Alice: {battlefield: [Goblin Rabblemaster, 2 Wastes, 2 Mountain], hand: [Relentless Assault]}
  Bob: {}
script:
  - cast: Relentless Assault
  - resolve: all
  - go_to: end
  - expect: {Alice: {battlefield: {Goblin Token: 2}}}
---
title: The extra combat comes only once
players:
  Alice: {battlefield: [Fear of Missing Out], graveyard: [Ornithopter, Lightning Bolt, Forest]}
  Bob: {}
script:
  - attack: [Fear of Missing Out]
  - resolve: all
  - go_to: end_combat
  - attack: [Fear of Missing Out]
  - expect: {stack: 0}
  - go_to: end
  - expect: {Bob: {life: 16}}
---
title: An added combat is followed by a main phase that tells no chapter
players:
  Alice:
    battlefield: [Grizzly Bears, {card: History of Benalia, counters: {lore: 0}}, 2 Wastes, 2 Mountain]
    hand: [Relentless Assault]
  Bob: {}
script:
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: main2
  - cast: Relentless Assault
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: end
  - expect: {Bob: {life: 16}, History of Benalia: {counters: {lore: 1}}}
---
title: Only the first attack of the turn adds a combat
players:
  Alice: {battlefield: [Aurelia, the Warleader]}
  Bob: {}
script:
  - attack: [Aurelia, the Warleader]
  - resolve: all
  - go_to: end_combat
  - attack: [Aurelia, the Warleader]
  - resolve: all
  - go_to: end
  - expect: {Bob: {life: 14}}
---
title: An additional combat and main phase
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Rally, cost: "{0}", type: Sorcery, text: "Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase."}
players:
  Alice: {battlefield: [Cub], hand: [Rally]}
  Bob: {}
script:
  - attack: [Cub]
  - go_to: main2
  - cast: Rally
  - resolve: all
  - attack: [Cub]
  - go_to: end
  - expect: {Bob: {life: 16}}
---
title: Last Night Together restricts its own combat, and not one that is added during it
players:
  Alice: {battlefield: [Grizzly Bears, "Aurelia, the Warleader", Serra Angel, 5 Taiga], hand: [Last Night Together]}
  Bob: {}
script:
  - go_to: main2
  - {cast: Last Night Together, targets: [Grizzly Bears, "Aurelia, the Warleader"]}
  - resolve: all
  - attack: ["Aurelia, the Warleader"]
  - resolve: all
  - go_to: end_combat
  - attack: [Serra Angel]

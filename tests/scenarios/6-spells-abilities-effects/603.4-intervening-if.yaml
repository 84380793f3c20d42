title: 603.4 (1) An intervening "if" that is false stops the trigger
start: upkeep
players:
  Alice: {battlefield: [Felidar Sovereign], life: 39}
  Bob: {}
script:
  - expect: {stack: 0}
---
title: 603.4 (1) An intervening "if" is checked again on resolution
start: upkeep
players:
  Alice: {battlefield: [Felidar Sovereign], life: 40}
  Bob: {hand: [Shock], mana: R}
script:
  - expect: {stack: 1}
  - {cast: Shock, targets: [Alice], by: Bob}
  - resolve: all
  - expect: {winner: none, cites: ["603.4"]}
---
title: 603.4 (1) An intervening "if" that holds both times lets the ability resolve
start: upkeep
players:
  Alice: {battlefield: [Felidar Sovereign], life: 40}
  Bob: {}
script:
  - resolve: all
  - expect: {winner: Alice}
---
title: Five others are needed, also as it resolves
players:
  Alice: {battlefield: [5 Wastes, 2 Swamp], hand: [Deathbringer Regent]}
  Bob: {battlefield: [5 Grizzly Bears, Island], hand: [Unsummon]}
script:
  - cast: Deathbringer Regent
  - resolve: 1
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Grizzly Bears: 4}}}
---
title: Spells cast before it reached the graveyard count
players:
  Alice: {battlefield: [2 Island, Mountain], hand: [2 Opt, Faithless Looting, Arclight Phoenix]}
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - cast: Opt
  - resolve: all
  - cast: Faithless Looting
  - choose: [Arclight Phoenix, Wastes]
  - resolve: all
  - go_to: begin_combat
  - resolve: all
  - expect: {Alice: {battlefield: {Arclight Phoenix: 1}}}
---
title: Tokens that left count
players:
  Alice:
    battlefield: [{token: 1/1 white Soldier creature}, Llanowar Elves, 3 Wastes, Plains, Mountain]
    hand: [Pyroclasm, Kutzil's Flanker]
  Bob: {}
script:
  - cast: Pyroclasm
  - resolve: all
  - cast: Kutzil's Flanker
  - choose: {modes: [1]}
  - resolve: all
  - expect: {Kutzil's Flanker: {counters: {+1/+1: 2}}}
---
title: It returns stunned, and dies for good while it has a counter
players:
  Alice: {battlefield: [Unstoppable Slasher, 2 Mountain], hand: [2 Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Unstoppable Slasher]}
  - resolve: all
  - expect: {Unstoppable Slasher: {tapped: true, counters: {stun: 2}}}
  - {cast: Lightning Bolt, targets: [Unstoppable Slasher]}
  - resolve: all
  - expect: {Alice: {graveyard: 3}}
---
title: A first attack with four card types in the graveyard
players:
  Alice: {battlefield: [Fear of Missing Out], graveyard: [Ornithopter, Wastes, Shock]}
  Bob: {}
script:
  - attack: [Fear of Missing Out]
  - resolve: all
  - expect: {Fear of Missing Out: {tapped: false}}
---
title: The enchanted creature is tested as the Aura enters (603.4)
players:
  Alice: {hand: [Ray of Frost], mana: UU}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Ray of Frost, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {tapped: true}}
---
title: A creature enters without having been cast
players:
  Alice: {graveyard: [Phage the Untouchable], hand: [Zombify], mana: BBBB}
  Bob: {}
script:
  - {cast: Zombify, targets: [Phage the Untouchable]}
  - resolve: all
  - expect: {winner: Bob}
---
title: A creature enters from a graveyard
players:
  Alice: {graveyard: [Archfiend's Vessel], hand: [Zombify], mana: BBBB}
  Bob: {}
script:
  - {cast: Zombify, targets: [Archfiend's Vessel]}
  - resolve: all
  - expect: {Alice: {battlefield: {Demon: 1}, exile: 1}}
---
title: An intervening if is checked on triggering and on resolving
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Slay, cost: "{0}", type: Instant, text: Destroy target creature.}
  - {name: Shrine, cost: "{0}", type: Enchantment, text: "At the beginning of your end step, if you control a creature, you gain 5 life."}
players:
  Alice: {battlefield: [Shrine, Cub], hand: [Slay]}
  Bob: {}
script:
  - go_to: end
  - expect: {stack: 1}
  - {cast: Slay, targets: [Cub]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - go_to: {turn: 3, step: end}
  - expect: {stack: 0}

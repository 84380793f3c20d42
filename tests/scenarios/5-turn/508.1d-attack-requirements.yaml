title: 508.1d (1) If only one may attack, it is the one that has to
cards:
  - name: Narrow Gate
    cost: "{1}"
    type: Artifact
    text: |-
      No more than one creature can attack each combat.
      You have no maximum hand size.
players:
  Alice: {battlefield: [Juggernaut, Runeclaw Bear, Narrow Gate]}
  Bob: {}
script:
  - {attack: [Runeclaw Bear], refused: "508.1d"}
  - {attack: [Juggernaut, Runeclaw Bear], refused: "508.1c"}
  - {attack: [], refused: "508.1d"}
  - attack: [Juggernaut]
  - go_to: main2
  - expect: {Bob: {life: 15}}
---
title: The attackers must attack someone else in an additional combat
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [4 Island], hand: [Illusionist's Gambit]}
  Carol: {}
script:
  - attack: {Craw Wurm: Bob}
  - go_to: blockers
  - {cast: Illusionist's Gambit, by: Bob}
  - resolve: all
  - go_to: end
  - expect: {Carol: {life: 14}, Bob: {life: 20}}
---
title: A requirement waits for its creature's next combat, and ends with it
players:
  Alice: {battlefield: [Trench Behemoth], hand: [Island]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - play: Island
  - go_to: {turn: 2, step: end}
  - expect: {Alice: {life: 18}}
  - go_to: {turn: 4, step: end}
  - expect: {Alice: {life: 18}}
---
title: Nobody has to pay to obey a requirement to attack
players:
  Alice: {battlefield: [Juggernaut, 2 Wastes]}
  Bob: {battlefield: [Ghostly Prison]}
script:
  - {attack: [], dry_run: true}
  - attack: [Juggernaut]
  - expect: {Alice: {untapped: 0}}
---
title: A free attack on someone else is required
players:
  Alice: {battlefield: [Juggernaut, 2 Wastes]}
  Bob: {battlefield: [Ghostly Prison]}
  Carol: {}
script:
  - {attack: [], refused: "508.1d"}
  - {attack: {Juggernaut: Carol}, dry_run: true}
  - {attack: {Juggernaut: Bob}, dry_run: true}
---
title: A creature that must attack but can't alone brings another along
players:
  Alice: {battlefield: [Mogg Flunkies, Goblin Rabblemaster]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - {attack: [Goblin Token], refused: true}
  - attack: [Mogg Flunkies, Goblin Token]
  - go_to: main2
  - expect: {Bob: {life: 16}}
---
title: A requirement makes a second creature attack, to lift a restriction
players:
  Alice:
    battlefield: [Mogg Flunkies, Grizzly Bears, {card: Bloodshed Fever, attached_to: Mogg Flunkies}]
  Bob: {}
script:
  - {attack: [], refused: "508.1d"}
  - {attack: [Mogg Flunkies], refused: "508.1c"}
  - {attack: [Grizzly Bears], refused: "508.1d"}
  - attack: [Mogg Flunkies, Grizzly Bears]
---
title: Creatures that come later must attack him too, for that one turn
players:
  Alice: {battlefield: [Gideon Jura]}
  Bob: {battlefield: [Mountain], hand: [Raging Goblin]}
script:
  - {activate: Gideon Jura, targets: [Bob], ability: 1}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Raging Goblin, by: Bob}
  - resolve: all
  - {attack: [], refused: true}
  - {attack: {Raging Goblin: Alice}, refused: true}
  - attack: {Raging Goblin: Gideon Jura}
  - go_to: {turn: 4, step: main1}
  - {attack: [], dry_run: true}
---
title: The requirement covers a creature that comes later
players:
  Alice: {battlefield: [Bident of Thassa, Wastes, Island]}
  Bob: {battlefield: [Mountain], hand: [Raging Goblin]}
script:
  - go_to: {turn: 2, step: upkeep}
  - activate: Bident of Thassa
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Raging Goblin, by: Bob}
  - resolve: all
  - {attack: [], refused: true}
---
title: It taps when its only opponent was attacked last time
players:
  Alice: {battlefield: [Territorial Hellkite]}
  Bob: {}
script:
  - go_to: main2
  - expect: {Bob: {life: 14}}
  - go_to: {turn: 3, step: main2}
  - expect: {Bob: {life: 14}, Territorial Hellkite: {tapped: true}}
  - go_to: {turn: 5, step: main2}
  - expect: {Bob: {life: 8}}
---
title: A creature must attack in each combat
players:
  Alice: {battlefield: [Juggernaut, 2 Wastes, 2 Mountain], hand: [Relentless Assault]}
  Bob: {}
script:
  - go_to: main2
  - cast: Relentless Assault
  - resolve: all
  - {attack: [], refused: true}
  - go_to: end
  - expect: {Bob: {life: 10}}
---
title: Delirium makes it attack
players:
  Alice: {battlefield: [Dragon's Rage Channeler], graveyard: [Ornithopter, Lightning Bolt, Forest]}
  Bob: {}
script:
  - {attack: [], refused: true}
  - go_to: main2
  - expect: {Bob: {life: 17}}
---
title: A creature that must attack does, unless it can't
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Zealot, cost: "{0}", type: Creature — Beast, text: This creature attacks each combat if able., pt: 2/1}
  - {name: Chain, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature can't attack."}
players:
  Alice: {battlefield: [Zealot, {card: Zealot, as: held}, {card: Chain, attached_to: held}, Cub]}
  Bob: {}
script:
  - {attack: [Cub], refused: "508.1d"}
  - {attack: [held], refused: "508.1c"}
  - go_to: main2
  - expect: {Bob: {life: 18}}

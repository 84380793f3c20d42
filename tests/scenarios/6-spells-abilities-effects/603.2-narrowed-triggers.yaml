title: The Council of Four counts a second spell only on its caster's turn
players:
  Alice: {battlefield: [The Council of Four, 2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - expect: {stack: 2}
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {battlefield: {Knight Token: 1}}}
---
title: Rielle draws for all the cards of the first discard, and for no later one
players:
  Alice: {battlefield: ["Rielle, the Everwise", 2 Mountain], hand: [2 Faithless Looting]}
  Bob: {}
script:
  - cast: Faithless Looting
  - resolve: all
  - choose: [Wastes, Wastes]
  - expect: {Alice: {hand: 3}}
  - cast: Faithless Looting
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Akim triggers once for two tokens that are the first of the turn
players:
  Alice: {battlefield: ["Akim, the Soaring Wind", 4 Plains], hand: [2 Raise the Alarm]}
  Bob: {}
script:
  - cast: Raise the Alarm
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - expect: {Alice: {battlefield: {Bird Token: 1, Soldier Token: 4}}}
---
title: Malcolm makes a Treasure for each opponent that Pirates hit at once
players:
  Alice: {battlefield: ["Malcolm, Keen-Eyed Navigator", 2 Swab Goblin]}
  Bob: {}
  Cara: {}
script:
  - attack: {"Malcolm, Keen-Eyed Navigator": Bob, Swab Goblin: Cara, Swab Goblin (2): Cara}
  - go_to: end_combat
  - expect: {Alice: {battlefield: {Treasure Token: 2}}}
---
title: Combat Calligrapher gives the attacking player an Inkling that attacks the same opponent
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Combat Calligrapher]}
  Cara: {}
script:
  - attack: {Grizzly Bears: Cara}
  - go_to: end_combat
  - expect: {Cara: {life: 16}, Alice: {battlefield: {Inkling Token: 1}}}
---
title: Gandalf the White doubles a trigger on an artifact's leaving
players:
  Alice: {battlefield: [Gandalf the White, Ichor Wellspring, 2 Mountain], hand: [Shatter]}
  Bob: {}
script:
  - {cast: Shatter, targets: [Ichor Wellspring]}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Arni Metalbrow triggers for a creature that enters attacking
players:
  Alice: {battlefield: [Arni Metalbrow, Hanweir Garrison]}
  Bob: {}
script:
  - attack: [Hanweir Garrison]
  - choose: {order: [Arni Metalbrow, Hanweir Garrison]}
  - resolve: 1
  - expect: {stack: 3}
---
title: Caesar's modes are chosen once the creature has been sacrificed
players:
  Alice: {battlefield: ["Caesar, Legion's Emperor", Grizzly Bears]}
  Bob: {}
script:
  - attack: ["Caesar, Legion's Emperor"]
  - resolve: all
  - choose: {modes: [1, 3]}
  - expect: {Bob: {life: 18}, Alice: {graveyard: 1}}
---
title: Ravenous Rotbelly has each opponent sacrifice as many as were sacrificed
players:
  Alice: {battlefield: [5 Swamp, 2 Walking Corpse], hand: [Ravenous Rotbelly]}
  Bob: {battlefield: [3 Grizzly Bears]}
script:
  - cast: Ravenous Rotbelly
  - resolve: all
  - choose: [Walking Corpse, Walking Corpse]
  - expect: {Bob: {battlefield: 1}}
---
title: Rose Noble triggers for a Doctor that has no companion ability
players:
  Alice: {battlefield: [Rose Noble, 2 Island, 2 Mountain], hand: [The Ninth Doctor]}
  Bob: {}
script:
  - cast: The Ninth Doctor
  - expect: {stack: 2}
---
title: Voracious Bibliophile draws a card for each target
players:
  Alice: {battlefield: [Voracious Bibliophile, 2 Mountain, Grizzly Bears], hand: [Arc Trail]}
  Bob: {}
script:
  - {cast: Arc Trail, targets: [Bob, Grizzly Bears]}
  - resolve: 1
  - expect: {Alice: {hand: 2}}
---
title: Ramses wins the game when a player whom an Assassin attacked loses
players:
  Alice: {battlefield: ["Ramses, Assassin Lord"]}
  Bob: {life: 1}
  Cara: {}
script:
  - attack: {"Ramses, Assassin Lord": Bob}
  - go_to: combat_damage
  - resolve: all
  - expect: {winner: Alice}
---
title: Rampant Frogantua grows for a player who has conceded
players:
  Alice: {battlefield: [Rampant Frogantua]}
  Bob: {}
  Cara: {}
script:
  - concede: Cara
  - expect: {Rampant Frogantua: {pt: 13/13}}
---
title: The Lost and the Damned triggers for a land from the library, and not for one from the hand
players:
  Alice: {battlefield: [The Lost and the Damned], hand: [Evolving Wilds], library: [Forest]}
  Bob: {}
script:
  - play: Evolving Wilds
  - expect: {stack: 0}
  - activate: Evolving Wilds
  - resolve: all
  - choose: Forest
  - expect: {Alice: {battlefield: {Spawn Token: 1}}}
---
title: Faramir's controller draws if the chosen opponent didn't attack them
players:
  Alice: {battlefield: ["Faramir, Prince of Ithilien"]}
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {hand: 1, battlefield: 1}}
---
title: Faramir's controller gets Soldiers if the chosen opponent attacked them
players:
  Alice: {battlefield: ["Faramir, Prince of Ithilien"]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - go_to: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {hand: 0, battlefield: 4}}
---
title: Rose Room Treasurer's third resolution deals the damage that is paid for
players:
  Alice: {battlefield: [Rose Room Treasurer, 2 Mountain], hand: [3 Memnite]}
  Bob: {}
script:
  - cast: Memnite
  - resolve: all
  - cast: Memnite
  - resolve: all
  - cast: Memnite
  - resolve: all
  - choose: yes
  - choose: 2
  - choose: Bob
  - expect: {Bob: {life: 18}}
---
title: Bess and Duskana go by base power and toughness, whatever is added to them
players:
  Alice: {battlefield: ["Bess, Soul Nourisher", "Duskana, the Rage Mother", Glorious Anthem, Grizzly Bears], hand: [Memnite]}
  Bob: {}
script:
  - cast: Memnite
  - resolve: all
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {"Bess, Soul Nourisher": {counters: {+1/+1: 1}}, Grizzly Bears: {pt: 6/6}}
---
title: Satoru draws for a creature that was cast with no mana, and not for one paid for
players:
  Alice: {battlefield: ["Satoru, the Infiltrator", Forest], hand: [Memnite, Llanowar Elves]}
  Bob: {}
script:
  - cast: Llanowar Elves
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - cast: Memnite
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Loki draws for the target of an ability
players:
  Alice: {battlefield: ["Loki, God of Mischief", Prodigal Pyromancer]}
  Bob: {}
script:
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Adrestia draws if an Assassin crewed it
players:
  Alice: {battlefield: [Adrestia, Royal Assassin]}
  Bob: {}
script:
  - activate: Adrestia
  - resolve: all
  - attack: [Adrestia]
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Jason Bright looks at the power that the Zombie had as it died
players:
  Alice: {battlefield: ["Jason Bright, Glowing Prophet", Walking Corpse, Glorious Anthem, Mountain], hand: [Lightning Bolt]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Walking Corpse]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Enkira needs two Zombies to attack with her
players:
  Alice: {battlefield: ["Enkira, Hostile Scavenger", 2 Walking Corpse]}
  Bob: {}
script:
  - attack: ["Enkira, Hostile Scavenger", Walking Corpse, Walking Corpse]
  - resolve: all
  - expect: {"Enkira, Hostile Scavenger": {has: [indestructible]}}
---
title: Wedding Ring follows the other ring's controller in their own turn
players:
  Alice: {battlefield: [Wedding Ring]}
  Bob: {battlefield: [Wedding Ring]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {hand: 1}, Bob: {hand: 1}}
---
title: The Lost and the Damned triggers for a spell cast from a graveyard
players:
  Alice: {battlefield: [The Lost and the Damned, 3 Island], graveyard: [Think Twice]}
  Bob: {}
script:
  - cast: Think Twice
  - resolve: all
  - expect: {Alice: {battlefield: {Spawn Token: 1}}}
---
title: Obscura Interceptor's target is chosen after it has connived
players:
  Alice: {battlefield: [Plains, 2 Island, Swamp], hand: [Obscura Interceptor]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - cast: Obscura Interceptor
  - resolve: 2
  - expect: {stack: 2, Alice: {graveyard: 1}}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {hand: {Shock: 1}}}

title: Sliver Legion counts the Slivers other than each one that it boosts
players:
  Alice: {battlefield: [Sliver Legion, Metallic Sliver]}
  Bob: {battlefield: [Metallic Sliver]}
script:
  - expect: {Sliver Legion: {pt: 9/9}, Bob's Metallic Sliver: {pt: 3/3}}
---
title: Recoil has the permanent's owner discard, not its controller
players:
  Alice: {battlefield: [2 Island, Swamp], hand: [Recoil]}
  Bob: {battlefield: [{card: Grizzly Bears, owner: Alice}], hand: [Forest]}
script:
  - {cast: Recoil, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {graveyard: {Grizzly Bears: 1}}, Bob: {hand: 1}}
---
title: Chain Assassination doesn't count the creature that it destroys
players:
  Alice: {battlefield: [8 Swamp], hand: [2 Chain Assassination]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Chain Assassination, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - {cast: Chain Assassination, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Emrakul has protection from a permanent only in the turn in which that was cast
players:
  Alice: {battlefield: [4 Mountain, Prodigal Pyromancer], hand: [Cunning Sparkmage, Shock]}
  Bob: {battlefield: ["Emrakul, the World Anew"]}
script:
  - cast: Cunning Sparkmage
  - resolve: all
  - {activate: Cunning Sparkmage, targets: ["Emrakul, the World Anew"], refused: "702.16b"}
  - {cast: Shock, targets: ["Emrakul, the World Anew"], refused: "702.16b"}
  - {activate: Prodigal Pyromancer, targets: ["Emrakul, the World Anew"]}
---
title: Magewright's Stone needs an ability with the tap symbol
players:
  Alice: {battlefield: [Magewright's Stone, Wastes, Shivan Dragon, {card: Llanowar Elves, tapped: true}]}
  Bob: {}
script:
  - {activate: Magewright's Stone, targets: [Shivan Dragon], refused: true}
  - {activate: Magewright's Stone, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {Llanowar Elves: {tapped: false}}
---
title: Zirda cheapens cycling down to one mana, and leaves mana abilities alone
players:
  Alice: {battlefield: ["Zirda, the Dawnwaker", Prophetic Prism, Wastes], hand: [Drifting Meadow]}
  Bob: {}
script:
  - activate: Drifting Meadow
  - expect: {Alice: {tapped: 1}, stack: 1}
---
title: Hellkite Courser borrows a commander, and sends it back
format: commander
players:
  Alice: {battlefield: [6 Mountain], hand: [Hellkite Courser], command: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - cast: Hellkite Courser
  - resolve: all
  - expect: {"Isamaru, Hound of Konda": {has: [haste]}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {command: 1}}
---
title: Derevi is put onto the battlefield from the command zone without being cast
format: commander
players:
  Alice: {battlefield: [2 Forest, Plains, Island], command: ["Derevi, Empyrial Tactician"]}
  Bob: {}
script:
  - activate: Derevi, Empyrial Tactician
  - resolve: 1
  - expect: {Alice: {command: 0, battlefield: {"Derevi, Empyrial Tactician": 1}}}
---
title: Monstrous Onslaught divides what the greatest power was as it was cast
players:
  Alice: {battlefield: [5 Forest, Hill Giant], hand: [Monstrous Onslaught]}
  Bob: {battlefield: [Mountain, Craw Wurm], hand: [Lightning Bolt]}
script:
  - {cast: Monstrous Onslaught, targets: [Craw Wurm]}
  - {cast: Lightning Bolt, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Craw Wurm: {damage: 3}}
---
title: Exhaustion holds down a land that came after it resolved
players:
  Alice: {battlefield: [3 Island], hand: [Exhaustion]}
  Bob: {battlefield: [Evolving Wilds], library: [Forest]}
script:
  - {cast: Exhaustion, targets: [Bob]}
  - resolve: all
  - {activate: Evolving Wilds, by: Bob}
  - resolve: all
  - {choose: Forest, by: Bob}
  - go_to: {turn: 2, step: main1}
  - expect: {Forest: {tapped: true}}
---
title: Ancient Adamantoise keeps its damage from turn to turn
players:
  Alice: {battlefield: [Mountain], hand: [Shock]}
  Bob: {battlefield: [Ancient Adamantoise]}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Ancient Adamantoise: {damage: 2}, Bob: {life: 20}}
---
title: Master Biomancer's creature is a Mutant from the moment it enters
players:
  Alice: {battlefield: [Master Biomancer, 2 Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4, is: [Mutant, Bear]}, Master Biomancer: {is_not: [Mutant]}}
---
title: Displaced Dinosaurs has an artifact enter as a creature
players:
  Alice: {battlefield: [Displaced Dinosaurs, Soul Warden, Wastes], hand: [Sol Ring]}
  Bob: {}
script:
  - cast: Sol Ring
  - resolve: all
  - expect: {Sol Ring: {pt: 7/7, is: [Dinosaur, artifact]}, Alice: {life: 21}}
---
title: Akroma counts each listed ability once
players:
  Alice: {battlefield: ["Akroma, Vision of Ixidor", Serra Angel, Grizzly Bears]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - expect: {Serra Angel: {pt: 6/6}, Grizzly Bears: {pt: 2/2}}
---
title: Aurelia gives only the abilities that go with the creature's colors
players:
  Alice: {battlefield: ["Aurelia, Exemplar of Justice", Hill Giant]}
  Bob: {}
script:
  - go_to: begin_combat
  - choose: Hill Giant
  - resolve: all
  - expect: {Hill Giant: {pt: 5/3, has: [trample], lacks: [vigilance]}}
---
title: Tales of the Ancestors brings every hand up to the largest
players:
  Alice: {battlefield: [4 Island], hand: [Tales of the Ancestors]}
  Bob: {hand: [3 Forest]}
  Cara: {hand: [Forest]}
script:
  - cast: Tales of the Ancestors
  - resolve: all
  - expect: {Alice: {hand: 3}, Bob: {hand: 3}, Cara: {hand: 3}}
---
title: Tanazir sets the base size of the others, under their counters
players:
  Alice: {battlefield: [Tanazir Quandrix, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
script:
  - attack: [Tanazir Quandrix]
  - resolve: all
  - expect: {Grizzly Bears: {pt: 5/5}}
---
title: Misty Salon counts its own door as it is unlocked
players:
  Alice: {battlefield: [Smoky Lounge, 4 Island]}
  Bob: {}
script:
  - resolve: all
  - special: Misty Salon
  - resolve: all
  - expect: {Spirit Token: {pt: 2/2}}
---
title: Draco's upkeep costs less for each basic land type
start: upkeep
players:
  Alice: {battlefield: [Draco, Plains, Island, Swamp, Forest]}
  Bob: {}
script:
  - resolve: all
  - choose: yes
  - expect: {Alice: {tapped: 2, battlefield: {Draco: 1}}}
---
title: Volatile Stormdrake's new creature is kept by paying its mana value in energy
players:
  Alice: {battlefield: [2 Island], hand: [Volatile Stormdrake]}
  Bob: {battlefield: [Prodigal Pyromancer]}
script:
  - cast: Volatile Stormdrake
  - resolve: all
  - choose: yes
  - expect: {Alice: {counters: {energy: 1}, battlefield: {Prodigal Pyromancer: 1}}, Bob: {battlefield: {Volatile Stormdrake: 1}}}
  - go_to: {turn: 3, step: main1}
  - {activate: Prodigal Pyromancer, targets: [Volatile Stormdrake], refused: "702.11d"}
---
title: Volatile Stormdrake gives no energy if it has gone before the exchange
players:
  Alice: {battlefield: [2 Island], hand: [Volatile Stormdrake]}
  Bob: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - cast: Volatile Stormdrake
  - resolve: 1
  - {cast: Shock, by: Bob, targets: [Volatile Stormdrake]}
  - resolve: all
  - expect: {Alice: {counters: {energy: 0}}, Bob: {battlefield: {Grizzly Bears: 1}}}
---
title: Geralf counts the other Zombies that entered, also at the same time
players:
  Alice: {battlefield: ["Geralf, the Fleshwright", 5 Swamp], hand: [Moan of the Unhallowed]}
  Bob: {}
script:
  - cast: Moan of the Unhallowed
  - resolve: all
  - expect: {Zombie Token (1): {pt: 3/3}, Zombie Token (2): {pt: 3/3}}
---
title: Obosh doubles the damage of odd mana values only
players:
  Alice: {battlefield: ["Obosh, the Preypiercer", 3 Mountain], hand: [Shock, Lightning Strike]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Lightning Strike, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 13}}
---
title: Abyssal Harvester takes only what was put into a graveyard this turn
players:
  Alice: {battlefield: [Abyssal Harvester, Mountain], hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Abyssal Harvester, targets: [Hill Giant], refused: "601.2c"}
  - {activate: Abyssal Harvester, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: The Tenth Doctor suspends the nonland card, and not the lands above it
players:
  Alice: {battlefield: [The Tenth Doctor], library: [Forest, Hill Giant, Island]}
  Bob: {}
script:
  - attack: [The Tenth Doctor]
  - resolve: all
  - expect: {Hill Giant: {zone: exile, counters: {time: 3}}, Forest: {zone: exile, counters: {time: 0}}}
---
title: Life and Limb makes Forests creatures and Saprolings lands
players:
  Alice: {battlefield: [Life and Limb, Forest], hand: [Sprout, Llanowar Elves]}
  Bob: {}
script:
  - expect: {Forest: {pt: 1/1}}
  - cast: Sprout
  - resolve: all
  - expect: {Saproling Token: {is: [land, creature, Forest]}}
---
title: Suspend puts its time counters on the card that the creature has become
players:
  Alice: {battlefield: [Island], hand: [Suspend]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Suspend, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {zone: exile, counters: {time: 1}}}
---
title: Jhoira puts time counters on the card exiled for her cost
players:
  Alice: {battlefield: [Jhoira of the Ghitu, 2 Island], hand: [Hill Giant]}
  Bob: {}
script:
  - activate: Jhoira of the Ghitu
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Hill Giant: {zone: exile, counters: {time: 3}}}
---
title: A tenth of eleven creatures, rounded up, is two
players:
  Alice: {battlefield: [2 Swamp, 2 Mountain], hand: ["Legate Lanius, Caesar's Ace"]}
  Bob: {battlefield: [11 Grizzly Bears]}
script:
  - cast: "Legate Lanius, Caesar's Ace"
  - resolve: all
  - expect: {Bob: {graveyard: 2}}

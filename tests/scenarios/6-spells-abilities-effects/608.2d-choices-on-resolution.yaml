title: A card that could have entered, but was declined, goes to the hand
players:
  Alice: {battlefield: [Matter Reshaper, Mountain], hand: [Shock], library: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Shock, targets: [Matter Reshaper]}
  - choose: no
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: 608.2d (1) A player with no creature can't choose to sacrifice one
cards:
  - name: Grim Toll
    cost: "{0}"
    type: Sorcery
    text: You may sacrifice a creature. If you don't, you lose 7 life.
players:
  Alice: {hand: [Grim Toll]}
  Bob: {}
script:
  - cast: Grim Toll
  - resolve: all
  - {choose: yes, refused: "608.2d"}
  - expect: {Alice: {life: 13}}
---
title: Each player has a type of their own
players:
  Alice:
    battlefield: [5 Wastes, Forest]
    hand: [Grave Sifter]
    graveyard: [Grizzly Bears, Llanowar Elves]
  Bob: {graveyard: [Grizzly Bears, Llanowar Elves]}
script:
  - cast: Grave Sifter
  - choose: Bear
  - {choose: Elf, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1, Llanowar Elves: 0}}, Bob: {hand: {Llanowar Elves: 1, Grizzly Bears: 0}}}
---
title: The two gifts may go to different opponents
players:
  Alice: {battlefield: [2 Wastes, Forest], hand: [Sylvan Offering]}
  Bob: {}
  Carol: {}
script:
  - {cast: Sylvan Offering, x: 2}
  - choose: Bob
  - choose: Carol
  - resolve: all
  - expect: {Bob: {battlefield: 1}, Carol: {battlefield: 2}, Alice: {battlefield: {Treefolk: 1, Elf: 2}}, Treefolk: {pt: 2/2}}
---
title: Every card of the color goes
players:
  Alice: {battlefield: [Crosis, the Purger, 2 Wastes, Swamp]}
  Bob: {hand: [Lightning Bolt, Lightning Helix, Grizzly Bears]}
script:
  - attack: [Crosis, the Purger]
  - choose: yes
  - choose: red
  - go_to: main2
  - expect: {Bob: {hand: 1}}
---
title: A card with two types is taken for one of them
players:
  Alice:
    battlefield: [3 Wastes, Plains, Island, Swamp, Forest]
    hand: [Atraxa, Grand Unifier]
    library: [Ornithopter, Grizzly Bears, Lightning Bolt, Shock]
  Bob: {}
script:
  - cast: Atraxa, Grand Unifier
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: Three cards go three ways
players:
  Alice:
    battlefield: [Island, Mountain]
    hand: [Expressive Iteration]
    library: [Lightning Bolt, Grizzly Bears, Forest]
  Bob: {}
script:
  - cast: Expressive Iteration
  - choose: Lightning Bolt
  - choose: Grizzly Bears
  - resolve: all
  - play: Forest
  - expect: {Alice: {hand: {Lightning Bolt: 1}, library: {Grizzly Bears: 1}}}
---
title: One permanent may be kept as two types
players:
  Alice: {battlefield: [{card: Ajani, Nacatl Avenger, counters: {loyalty: 4}}]}
  Bob: {battlefield: [Ornithopter, Grizzly Bears, Sol Ring, Glorious Anthem, Forest]}
script:
  - {activate: Ajani, Nacatl Avenger, ability: 3}
  - {choose: Ornithopter, by: Bob}
  - {choose: Ornithopter, by: Bob}
  - resolve: all
  - expect: {Bob: {graveyard: 2, battlefield: {Ornithopter: 1, Glorious Anthem: 1, Forest: 1}}}
---
title: The spell's owner picks, though it can't be countered
players:
  Alice: {battlefield: [2 Wastes, Forest], hand: [Surrak, Elusive Hunter]}
  Bob: {hand: [Subtlety, Opt]}
script:
  - cast: Surrak, Elusive Hunter
  - {cast: Subtlety, with: evoke, by: Bob}
  - choose: {option: top}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Surrak, Elusive Hunter: 1}}}
---
title: The owner of the chosen card chooses one in return
players:
  Alice: {battlefield: [Dawnbreak Reclaimer], graveyard: [Craw Wurm, Ornithopter]}
  Bob: {}
  Carol: {graveyard: [Grizzly Bears]}
script:
  - go_to: end
  - {choose: Ornithopter, by: Carol}
  - resolve: all
  - expect: {Ornithopter: {controller: Alice}, Grizzly Bears: {controller: Carol}}
---
title: One card of each permanent type returns
players:
  Alice: {battlefield: [3 Swamp, 3 Forest], hand: [Revival Experiment], graveyard: [2 Grizzly Bears, Island, Shock]}
  Bob: {}
script:
  - cast: Revival Experiment
  - resolve: all
  - expect: {Alice: {life: 14, battlefield: 8, exile: 1}}
---
title: The named types stay
players:
  Alice: {battlefield: [4 Island, Kraken Hatchling], hand: [Whelming Wave]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Whelming Wave
  - resolve: all
  - expect: {Alice: {hand: 0}, Bob: {hand: 1}}
---
title: Two of three return, and the other goes under the library
players:
  Alice: {battlefield: [3 Swamp, 2 Mountain], hand: [Sinister Waltz], graveyard: [3 Grizzly Bears]}
  Bob: {}
script:
  - {cast: Sinister Waltz, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 2}, library: {Grizzly Bears: 1}}}
---
title: The chosen type goes to the hand
players:
  Alice:
    battlefield: [Wastes, Forest]
    hand: [Winding Way]
    library: [Grizzly Bears, Dryad Arbor, Lightning Bolt, Forest]
  Bob: {}
script:
  - cast: Winding Way
  - choose: {option: creature}
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: 3}}
---
title: It picks among the weakest, and goes with the last creature
players:
  Alice: {battlefield: [Drop of Honey]}
  Bob: {battlefield: [Llanowar Elves, Gladecover Scout]}
script:
  - go_to: {turn: 3, step: upkeep}
  - choose: Gladecover Scout
  - resolve: all
  - expect: {Bob: {battlefield: {Llanowar Elves: 1}}}
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {graveyard: 1}}
---
title: One card is taken for each exact pair
players:
  Alice:
    battlefield: [Plains, Island, Swamp, Mountain, Forest]
    hand: [Niv-Mizzet Reborn]
    library: [2 Lightning Helix, Putrefy, Crackling Doom, Lightning Bolt]
  Bob: {}
script:
  - cast: Niv-Mizzet Reborn
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: The caster picks from a revealed hand
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Pry, cost: "{0}", type: Sorcery, text: Target player reveals their hand. You choose a creature card from it. That player discards that card.}
players:
  Alice: {hand: [Pry]}
  Bob: {hand: [Forest, Cub, Ox]}
script:
  - {cast: Pry, targets: [Bob]}
  - resolve: all
  - {choose: Forest, refused: true}
  - choose: Ox
  - expect: {Bob: {graveyard: {Ox: 1}, hand: 2}}
---
title: A counter is removed from a creature that has one
players:
  Alice:
    battlefield: ["Mister Hyde, Monster Within", {card: Grizzly Bears, counters: {+1/+1: 1}}]
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - choose: {modes: [2]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 2/2}, Alice: {hand: 1}}
---
title: An Army is chosen for amassing even if it can't get counters
players:
  Alice:
    battlefield: [Solemnity, Glorious Anthem, 3 Underground Sea, 3 Mountain]
    hand: [Gleaming Overseer, Swarming of Moria]
  Bob: {}
script:
  - {cast: Gleaming Overseer, pay: [Underground Sea, Underground Sea, Underground Sea]}
  - resolve: all
  - cast: Swarming of Moria
  - resolve: all
  - expect: {Army: {is: [Zombie, Orc], pt: 1/1}}
---
title: Counters for one, two or three creatures can't go to none
players:
  Alice: {battlefield: [{card: Invasion of Alara, counters: {defense: 1}}, Mountain, Grizzly Bears], hand: [Shock]}
  Bob: {battlefield: [Forest]}
script:
  - {cast: Shock, targets: [Invasion of Alara]}
  - resolve: 2
  - {choose: yes}
  - resolve: 1
  - {choose: Mountain}
  - {choose: [], refused: true}
  - expect: {Grizzly Bears: {counters: {"+1/+1": 3}}}

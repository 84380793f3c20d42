title: A creature that mutates on top gives its characteristics, and keeps the abilities under it
players:
  Alice: {battlefield: [Llanowar Elves, 3 Forest], hand: [Gemrazer]}
  Bob: {battlefield: [Sol Ring]}
script:
  - {cast: Gemrazer, with: mutate, targets: [Llanowar Elves], pay: [Forest, Forest, Forest]}
  - resolve: all
  - choose: {option: top}
  - {activate: Gemrazer}
  - expect:
      Alice: {battlefield: {Gemrazer: 1, Llanowar Elves: 0}, mana: G}
      Gemrazer: {pt: 4/4, is: [Beast], is_not: [Elf], mana_value: 4}
      Bob: {graveyard: {Sol Ring: 1}}
      cites: ["702.140c"]
---
title: A creature that mutates underneath gives only its abilities
players:
  Alice: {battlefield: [Llanowar Elves, 4 Island], hand: [Dreamtail Heron]}
  Bob: {}
script:
  - {cast: Dreamtail Heron, with: mutate, targets: [Llanowar Elves]}
  - resolve: all
  - choose: {option: under}
  - expect:
      Alice: {battlefield: {Llanowar Elves: 1, Dreamtail Heron: 0}, hand: 1}
      Llanowar Elves: {pt: 1/1, has: [flying], colors: G, mana_value: 1}
---
title: Mutate targets a non-Human creature with the spell's owner, whoever controls it
players:
  Alice: {battlefield: [Elite Vanguard, {card: Hill Giant, owner: Bob}, 4 Island], hand: [Dreamtail Heron]}
  Bob: {battlefield: [{card: Grizzly Bears, owner: Alice}]}
script:
  - {cast: Dreamtail Heron, with: mutate, targets: [Elite Vanguard], refused: true}
  - {cast: Dreamtail Heron, with: mutate, targets: [Hill Giant], refused: true}
  - {cast: Dreamtail Heron, with: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Dreamtail Heron: {controller: Bob}, Bob: {hand: 1}, Alice: {hand: 0}}
---
title: With an illegal target, a mutating spell enters as a creature and does not mutate
players:
  Alice: {battlefield: [Grizzly Bears, 4 Island], hand: [Dreamtail Heron]}
  Bob: {battlefield: [Mountain, Soul Warden], hand: [Shock]}
script:
  - {cast: Dreamtail Heron, with: mutate, targets: [Grizzly Bears]}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Dreamtail Heron: 1}, hand: 0}, Bob: {life: 21}, cites: ["702.140b"]}
---
title: Every mutation triggers each card's ability, and is counted
players:
  Alice:
    battlefield: [Mysterious Egg, Essence Symbiote, 6 Swamp]
    hand: [2 Insatiable Hemophage]
  Bob: {}
script:
  - {cast: Insatiable Hemophage, with: mutate, targets: [Mysterious Egg]}
  - resolve: all
  - expect: {Bob: {life: 19}}
  - {cast: Insatiable Hemophage, with: mutate, targets: [Insatiable Hemophage]}
  - resolve: all
  - expect: {Bob: {life: 15}, Alice: {life: 29}, Insatiable Hemophage: {counters: {+1/+1: 4}}}
---
title: The times that a creature has mutated are remembered once it has left
players:
  Alice: {battlefield: [Grizzly Bears, 3 Swamp], hand: [Insatiable Hemophage]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Insatiable Hemophage, with: mutate, targets: [Grizzly Bears]}
  - resolve: 1
  - {cast: Lightning Bolt, by: Bob, targets: [Insatiable Hemophage]}
  - resolve: all
  - expect: {Bob: {life: 19}, Alice: {graveyard: 2}}
---
title: An effect on a mutating spell goes on to the permanent
players:
  Alice: {battlefield: [Grizzly Bears, 4 Island, Mountain], hand: [Dreamtail Heron, Chaoslace]}
  Bob: {}
script:
  - {cast: Dreamtail Heron, with: mutate, targets: [Grizzly Bears], pay: [Island, Island, Island, Island]}
  - {cast: Chaoslace, targets: [Dreamtail Heron]}
  - resolve: all
  - choose: {option: under}
  - expect: {Grizzly Bears: {colors: R, has: [flying]}}
---
title: A copy of a mutating spell merges too, as a token
players:
  Alice: {battlefield: [Grizzly Bears, 5 Island, Forest], hand: [Dreamtail Heron, Double Major]}
  Bob: {battlefield: [2 Swamp], hand: [Doom Blade]}
script:
  - {cast: Dreamtail Heron, with: mutate, targets: [Grizzly Bears], pay: [Island, Island, Island, Island]}
  - {cast: Double Major, targets: [Dreamtail Heron]}
  - resolve: all
  - choose: {option: top}
  - choose: {option: under}
  - expect: {Alice: {hand: 3}, Dreamtail Heron: {is: [token]}}
  - {cast: Doom Blade, by: Bob, targets: [Dreamtail Heron]}
  - resolve: all
  - expect: {Alice: {graveyard: {Dreamtail Heron: 1, Grizzly Bears: 1}}}
---
title: Brokkos is cast from a graveyard only to mutate
players:
  Alice: {battlefield: [Grizzly Bears, 3 Forest, Island, Swamp], graveyard: ["Brokkos, Apex of Forever"]}
  Bob: {}
script:
  - {cast: "Brokkos, Apex of Forever", with: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {"Brokkos, Apex of Forever": {pt: 6/6}, Alice: {battlefield: 6, graveyard: 0}}
---
title: Pollywog Symbiote makes a mutate cost cheaper
players:
  Alice: {battlefield: [Pollywog Symbiote, Island], hand: [Sea-Dasher Octopus]}
  Bob: {}
script:
  - {cast: Sea-Dasher Octopus, with: mutate, targets: [Pollywog Symbiote]}
  - resolve: all
  - expect: {Alice: {battlefield: {Sea-Dasher Octopus: 1}, graveyard: 1}}
---
title: Auspicious Starrix finds a permanent for each mutation
players:
  Alice:
    battlefield: [Grizzly Bears, 9 Forest]
    hand: [Auspicious Starrix, Gemrazer]
    library: [Shock, Hill Giant, Opt, Sol Ring, Llanowar Elves]
  Bob: {}
script:
  - {cast: Gemrazer, with: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Auspicious Starrix, with: mutate, targets: [Gemrazer]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1, Sol Ring: 1, Llanowar Elves: 0}, exile: 2}}
---
title: Illuna's card may go to the hand
players:
  Alice: {battlefield: [Grizzly Bears, 4 Island, 2 Forest], hand: ["Illuna, Apex of Wishes"], library: [Forest, Shock, Sol Ring]}
  Bob: {}
script:
  - {cast: "Illuna, Apex of Wishes", with: mutate, targets: [Grizzly Bears]}
  - resolve: all
  - choose: {option: hand}
  - expect: {Alice: {hand: {Sol Ring: 1}, exile: 2}}

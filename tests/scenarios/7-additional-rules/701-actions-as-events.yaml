title: Erdwal Illuminator triggers only on the first investigation of a turn
players:
  Alice: {battlefield: [Erdwal Illuminator, 2 Plains], hand: [2 Thraben Inspector]}
  Bob: {}
script:
  - cast: Thraben Inspector
  - resolve: all
  - cast: Thraben Inspector
  - resolve: all
  - expect: {Alice: {battlefield: {Clue Token: 3}}}
---
title: Nicanzil tells exploring a land card from exploring a nonland card
players:
  Alice: {battlefield: ["Nicanzil, Current Conductor", 4 Forest], hand: [2 Merfolk Branchwalker], library: [Island, Shock]}
  Bob: {}
script:
  - cast: Merfolk Branchwalker
  - resolve: all
  - expect: {Island: {tapped: true}, "Nicanzil, Current Conductor": {pt: 2/3}}
  - cast: Merfolk Branchwalker
  - resolve: all
  - expect: {"Nicanzil, Current Conductor": {pt: 3/4}}
---
title: Custodi Lich doesn't trigger for a player who is the monarch already
players:
  Alice: {battlefield: [5 Swamp], hand: [Custodi Lich], monarch: true}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Custodi Lich
  - resolve: 2
  - expect: {stack: 0}
---
title: Custodi Lich triggers as its controller becomes the monarch
players:
  Alice: {battlefield: [5 Swamp], hand: [Custodi Lich]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Custodi Lich
  - resolve: all
  - choose: Bob
  - expect: {Bob: {battlefield: 0}}
---
title: Boxing Ring needs a creature that has fought
players:
  Alice: {battlefield: [Boxing Ring, 2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [Goblin Piker, Wall of Omens]}
script:
  - {activate: Boxing Ring, refused: true}
  - cast: Grizzly Bears
  - resolve: all
  - choose: Wall of Omens
  - activate: Boxing Ring
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure Token: 1}}}
---
title: Evidence Examiner investigates when evidence is collected
players:
  Alice: {battlefield: [Evidence Examiner], graveyard: [Hill Giant]}
  Bob: {}
script:
  - go_to: begin_combat
  - resolve: all
  - expect: {Alice: {exile: 1, battlefield: {Clue Token: 1}}}
---
title: Verity Circle ignores a creature tapped to attack, but not one tapped for its ability
players:
  Alice: {battlefield: [Grizzly Bears, Prodigal Pyromancer]}
  Bob: {battlefield: [Verity Circle]}
script:
  - attack: [Grizzly Bears]
  - expect: {stack: 0}
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 1}}
---
title: Gandalf draws only if another creature was chosen as the Ring-bearer
players:
  Alice: {battlefield: ["Gandalf, Friend of the Shire", Grizzly Bears, 4 Island], hand: [2 Birthday Escape]}
  Bob: {}
script:
  - cast: Birthday Escape
  - resolve: all
  - choose: Gandalf, Friend of the Shire
  - expect: {Alice: {hand: 2}}
  - cast: Birthday Escape
  - resolve: all
  - choose: Grizzly Bears
  - expect: {Alice: {hand: 3}}
---
title: Profaner of the Dead goes by the toughness that the exploited creature last had
players:
  Alice: {battlefield: [4 Island, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Profaner of the Dead]}
  Bob: {battlefield: [Goblin Piker, Runeclaw Bear, Hill Giant]}
script:
  - cast: Profaner of the Dead
  - resolve: all
  - choose: Grizzly Bears
  - expect: {Bob: {hand: 2, battlefield: {Hill Giant: 1}}}
---
title: Hama Pashar doubles a room, and Acererak stays once the Tomb is completed
players:
  Alice: {battlefield: ["Hama Pashar, Ruin Seeker", 15 Swamp], hand: [Acererak the Archlich]}
  Bob: {}
script:
  - cast: Acererak the Archlich
  - resolve: all
  - choose: {option: Tomb}
  - expect: {Bob: {life: 18}, Alice: {hand: {Acererak the Archlich: 1}}}
  - cast: Acererak the Archlich
  - resolve: all
  - choose: {option: Veils}
  - choose: no
  - choose: no
  - cast: Acererak the Archlich
  - resolve: all
  - cast: Acererak the Archlich
  - resolve: all
  - cast: Acererak the Archlich
  - resolve: all
  - expect: {Alice: {battlefield: {Acererak the Archlich: 1}}}
---
title: Rolling the planar die does nothing outside Planechase
players:
  Alice: {battlefield: [Fractured Powerstone]}
  Bob: {}
script:
  - {activate: Fractured Powerstone, ability: 2}
  - resolve: all
  - expect: {Fractured Powerstone: {tapped: true}, Alice: {mana: ""}, stack: 0}
---
title: Exponential Growth doubles the power anew each time
players:
  Alice: {battlefield: [6 Forest, Hill Giant], hand: [Exponential Growth]}
  Bob: {}
script:
  - {cast: Exponential Growth, x: 2, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {pt: 12/3}}
---
title: Optimus Prime gives trample to the creature that was bolstered
players:
  Alice: {battlefield: ["Optimus Prime, Autobot Leader", Grizzly Bears]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4, has: [trample]}}
---
title: Blizzard Brawl's creatures fight whether or not its condition is met
players:
  Alice: {battlefield: [Forest, Hill Giant], hand: [Blizzard Brawl]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Blizzard Brawl, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}}, Hill Giant: {pt: 3/3, damage: 2}}
---
title: With one of Blizzard Brawl's targets gone, the other gets its bonus and doesn't fight
players:
  Alice: {battlefield: [3 Snow-Covered Forest, Hill Giant], hand: [Blizzard Brawl]}
  Bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - {cast: Blizzard Brawl, targets: [Hill Giant, Grizzly Bears]}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Hill Giant: {pt: 4/3, damage: 0}}

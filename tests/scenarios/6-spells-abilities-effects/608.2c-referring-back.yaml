title: Narset's Reversal copies a spell with its X, and returns one that can't be countered
players:
  Alice: {battlefield: [6 Mountain], hand: [Banefire]}
  Bob: {battlefield: [2 Island], hand: [Narset's Reversal]}
script:
  - {cast: Banefire, x: 5, targets: [Bob]}
  - {cast: Narset's Reversal, targets: [Banefire], by: Bob}
  - resolve: all
  - {choose: Alice, by: Bob}
  - expect: {Alice: {life: 15, hand: {Banefire: 1}}, Bob: {life: 20}}
---
title: Mount Doom spares the two creatures chosen, hexproof or not
players:
  Alice: {battlefield: [Mount Doom, 4 Swamp, 3 Mountain, Mox Amber, Hill Giant, Grizzly Bears]}
  Bob: {battlefield: [Gladecover Scout, Llanowar Elves]}
script:
  - {activate: Mount Doom, ability: 3}
  - resolve: all
  - choose: [Hill Giant, Gladecover Scout]
  - expect:
      Alice: {graveyard: {Mount Doom: 1, Mox Amber: 1, Grizzly Bears: 1, Hill Giant: 0}}
      Bob: {battlefield: {Gladecover Scout: 1, Llanowar Elves: 0}}
---
title: An opponent keeps two creatures from Archfiend of Depravity, or may keep none
players:
  Alice: {battlefield: [Archfiend of Depravity, 3 Grizzly Bears]}
  Bob: {battlefield: [Hill Giant, Gladecover Scout, Llanowar Elves]}
script:
  - go_to: {turn: 2, step: end}
  - resolve: all
  - {choose: [Hill Giant, Llanowar Elves], by: Bob}
  - expect: {Alice: {battlefield: 4}, Bob: {battlefield: 2, graveyard: {Gladecover Scout: 1}}}
  - go_to: {turn: 4, step: end}
  - resolve: all
  - {choose: [], by: Bob}
  - expect: {Bob: {battlefield: 0}}
---
title: Drown in the Loch counts the graveyard of its target's controller
players:
  Alice: {battlefield: [Island, Swamp], hand: [Drown in the Loch], graveyard: [5 Forest]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears], graveyard: [2 Forest]}
script:
  - {cast: Drown in the Loch, modes: [2], targets: [Hill Giant], refused: true}
  - {cast: Drown in the Loch, modes: [2], targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: Drown in the Loch counts the X of a spell
players:
  Alice: {battlefield: [5 Mountain], hand: [2 Blaze], graveyard: [2 Forest]}
  Bob: {battlefield: [Island, Swamp], hand: [Drown in the Loch]}
script:
  - {cast: Blaze, x: 1, targets: [Bob]}
  - {cast: Drown in the Loch, modes: [1], targets: [Blaze], by: Bob, dry_run: true}
  - resolve: all
  - {go_to: {turn: 3, step: main1}}
  - {cast: Blaze, x: 3, targets: [Bob]}
  - {cast: Drown in the Loch, modes: [1], targets: [Blaze], by: Bob, refused: true}
---
title: Sword of Hearth and Home brings in both cards at once, under its controller's control
players:
  Alice:
    battlefield: [Hill Giant, {card: Sword of Hearth and Home, attached_to: Hill Giant}]
    library: [Forest]
  Bob: {battlefield: [{card: Lotus Cobra, owner: Alice, tapped: true}]}
script:
  - attack: [Hill Giant]
  - go_to: combat_damage
  - choose: Lotus Cobra
  - resolve: 1
  - choose: Forest
  - expect: {Alice: {battlefield: {Lotus Cobra: 1, Forest: 1}}, stack: [Lotus Cobra]}
---
title: A token that Sword of Hearth and Home exiles stays away, and the land still comes
players:
  Alice:
    battlefield:
      - Hill Giant
      - {card: Sword of Hearth and Home, attached_to: Hill Giant}
      - {token: 1/1 blue Bird creature with flying}
    library: [Forest]
  Bob: {}
script:
  - attack: [Hill Giant]
  - go_to: combat_damage
  - choose: Bird
  - resolve: all
  - choose: Forest
  - expect: {Alice: {battlefield: {Bird: 0, Forest: 1}}}
---
title: Valakut Exploration counts only the cards that are still exiled as it resolves
players:
  Alice:
    battlefield: [Valakut Exploration, Exploration]
    hand: [2 Mountain]
    library: [Hill Giant, Lightning Bolt]
  Bob: {}
script:
  - play: Mountain
  - resolve: all
  - play: Mountain
  - resolve: all
  - go_to: end
  - {cast: Lightning Bolt, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {exile: 0, graveyard: {Hill Giant: 1}}, Bob: {life: 19}}
  - go_to: {turn: 3, step: end}
  - expect: {stack: 0}
---
title: Ugin, the Ineffable's Spirit gives its card back after Ugin has gone
players:
  Alice:
    battlefield: ["Ugin, the Ineffable", 3 Swamp, Island]
    hand: [Hero's Downfall, Unsummon]
    library: [Hill Giant]
  Bob: {}
script:
  - {activate: "Ugin, the Ineffable", ability: "+1"}
  - resolve: all
  - {cast: Hero's Downfall, targets: ["Ugin, the Ineffable"], pay: [Swamp, Swamp, Swamp]}
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - go_to: {turn: 2, step: main1}
  - {cast: Unsummon, targets: [Spirit]}
  - resolve: all
  - expect: {Alice: {exile: 0, hand: {Hill Giant: 1}}}
---
title: Of two Spirits from Ugin, the Ineffable, the first to leave gives the one card
players:
  Alice:
    battlefield: ["Ugin, the Ineffable", Parallel Lives, 2 Island]
    hand: [2 Unsummon]
    library: [Hill Giant]
  Bob: {}
script:
  - {activate: "Ugin, the Ineffable", ability: "+1"}
  - resolve: all
  - {cast: Unsummon, targets: [Spirit]}
  - resolve: all
  - expect: {Alice: {battlefield: {Spirit: 1}, hand: {Hill Giant: 1}}}
  - {cast: Unsummon, targets: [Spirit]}
  - resolve: 1
  - expect: {stack: 0}
---
title: Springheart Nantuko copies its creature if paid for, and otherwise makes an Insect
players:
  Alice: {battlefield: [4 Forest, Hill Giant, Exploration], hand: [Springheart Nantuko, 2 Plains]}
  Bob: {}
script:
  - {cast: Springheart Nantuko, with: bestow, targets: [Hill Giant]}
  - resolve: all
  - play: Plains
  - resolve: all
  - choose: yes
  - expect: {Alice: {battlefield: {Hill Giant: 2, Insect: 0}}}
  - play: Plains
  - resolve: all
  - choose: no
  - expect: {Alice: {battlefield: {Hill Giant: 2, Insect: 1}}}
---
title: Springheart Nantuko on an opponent's creature can't be paid for
players:
  Alice: {battlefield: [4 Forest], hand: [Springheart Nantuko, Plains]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Springheart Nantuko, with: bestow, targets: [Hill Giant]}
  - resolve: all
  - play: Plains
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 0, Insect: 1}, tapped: 2}}
---
title: Ripples of Potential phases out only its controller's permanents that got a counter
players:
  Alice:
    battlefield:
      - 2 Island
      - {card: Hill Giant, counters: {+1/+1: 1}}
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
    hand: [Ripples of Potential]
  Bob: {battlefield: [{card: Llanowar Elves, counters: {+1/+1: 1}}]}
script:
  - cast: Ripples of Potential
  - resolve: all
  - choose: [Hill Giant, Llanowar Elves]
  - expect:
      Alice: {battlefield: {Hill Giant: 0, Grizzly Bears: 1}}
      Llanowar Elves: {pt: 3/3}
  - go_to: {turn: 3, step: main1}
  - expect: {Hill Giant: {pt: 5/5}}
---
title: Brainstealer Dragon takes a card from each opponent, and its owner pays for it in life
players:
  Alice: {battlefield: [Brainstealer Dragon, 4 Swamp]}
  Bob: {library: [Hill Giant]}
  Carol: {library: [Forest]}
script:
  - go_to: end
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - play: Forest
  - cast: Hill Giant
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}}, Bob: {life: 16}, Carol: {life: 20}}
---
title: Dead-Iron Sledge destroys the two creatures that met, though it has moved since
players:
  Alice:
    battlefield:
      - Hill Giant
      - Llanowar Elves
      - Mountain
      - {card: Dead-Iron Sledge, attached_to: Hill Giant}
    hand: [Magnetic Theft]
  Bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Hill Giant]
  - block: {Wall of Stone: Hill Giant}
  - {cast: Magnetic Theft, targets: [Dead-Iron Sledge, Llanowar Elves]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 0, Llanowar Elves: 1}}, Bob: {battlefield: 0}}
---
title: Cleansing Meditation returns only what was destroyed into its controller's graveyard
players:
  Alice:
    battlefield: [3 Plains, Glorious Anthem]
    hand: [Cleansing Meditation]
    graveyard: [6 Forest, Exploration]
  Bob: {battlefield: [Rhystic Study]}
script:
  - cast: Cleansing Meditation
  - resolve: all
  - expect: {Alice: {battlefield: {Glorious Anthem: 1, Exploration: 0, Rhystic Study: 0}}}

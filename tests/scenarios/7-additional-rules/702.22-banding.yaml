title: 702.22h (1) Blocking one creature of a band blocks them all
players:
  Alice: {battlefield: [Mesa Pegasus, Bog Wraith]}
  Bob: {battlefield: [Swamp, Air Elemental]}
script:
  - attack: [Mesa Pegasus, Bog Wraith]
  - choose: [Bog Wraith]
  - block: {Air Elemental: Mesa Pegasus}
  - go_to: end_combat
  - expect: {Bob: {life: 20, graveyard: {Air Elemental: 1}}}
---
title: A blocker with banding lets its controller divide the attacker's damage
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Benalish Hero, Wall of Wood]}
script:
  - attack: [Hill Giant]
  - block: {Benalish Hero: Hill Giant, Wall of Wood: Hill Giant}
  - go_to: main2
  - {choose: {divide: {Wall of Wood: 3}}, by: Bob}
  - expect: {Bob: {battlefield: {Benalish Hero: 1}, graveyard: 1}}
---
title: 702.22c A band has at most one creature without banding
players:
  Alice: {battlefield: [Benalish Hero, Runeclaw Bear, Gray Ogre]}
  Bob: {}
script:
  - attack: [Benalish Hero, Runeclaw Bear, Gray Ogre]
  - {choose: [Runeclaw Bear, Gray Ogre], refused: "702.22c"}
---
title: 702.22j A blocker with banding lets its controller assign the attacker's damage
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Benalish Hero, Runeclaw Bear]}
script:
  - attack: [Craw Wurm]
  - block: {Benalish Hero: Craw Wurm, Runeclaw Bear: Craw Wurm}
  - go_to: end_combat
  - {choose: {divide: {Benalish Hero: 6}}, by: Bob}
  - expect: {Runeclaw Bear: {damage: 0}}
---
title: 702.22k The band's controller assigns its blocker's damage
players:
  Alice: {battlefield: [Benalish Hero, Craw Wurm]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Benalish Hero, Craw Wurm]
  - choose: [Craw Wurm]
  - block: {Hill Giant: Benalish Hero}
  - go_to: end_combat
  - choose: {divide: {Craw Wurm: 3}}
  - expect: {Benalish Hero: {damage: 0}, Craw Wurm: {damage: 3}}
---
title: A band attacks one player or planeswalker
players:
  Alice: {battlefield: [Benalish Hero, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Benalish Hero: Bob, Grizzly Bears: Jace Beleren, Hill Giant: Bob}
  - {choose: [Grizzly Bears], refused: true}
  - choose: [Hill Giant]
---
title: A band outlasts banding, and shares no abilities
cards:
  - {name: Leader, cost: "{0}", type: Creature — Beast, pt: 1/4,
     text: "Banding, banding, first strike"}
  - {name: Quick Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
players:
  Alice: {battlefield: [Leader, Wind Drake], hand: [Quick Blank]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Leader, Wind Drake]
  - choose: [Wind Drake]
  - {cast: Quick Blank, targets: [Leader]}
  - resolve: all
  - expect: {Wind Drake: {lacks: [banding, first strike]}, Leader: {lacks: flying}}
  - block: {Craw Wurm: Leader}
  - go_to: main2
  - {choose: {divide: {Wind Drake: 6}}, by: Bob}
  - expect: {Bob: {life: 20}, Wind Drake: {zone: graveyard}}
---
title: A creature that is removed from combat leaves its band
cards:
  - {name: Recall Orders, cost: "{0}", type: Instant, text: "Remove target creature from combat."}
players:
  Alice: {battlefield: [Benalish Hero, Craw Wurm], hand: [Recall Orders]}
  Bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Craw Wurm]
  - choose: [Craw Wurm]
  - {cast: Recall Orders, targets: [Craw Wurm]}
  - resolve: all
  - block: {Wall of Stone: Benalish Hero}
  - go_to: main2
  - expect: {Wall of Stone: {damage: 1}}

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
---
title: An effect that makes one of a band blocked blocks the whole band
players:
  Alice: {battlefield: [Benalish Hero, Craw Wurm, Grizzly Bears]}
  Bob: {battlefield: [Trap Runner]}
script:
  - attack: [Benalish Hero, Craw Wurm, Grizzly Bears]
  - choose: [Craw Wurm]
  - go_to: blockers
  - {activate: Trap Runner, targets: [Benalish Hero], by: Bob}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 18}}
---
title: Any number of legends band with one that bands with other legends, and nothing else does
players:
  Alice: {battlefield: [Adventurers' Guildhouse, Jasmine Boreal, Tobias Andrion, Barktooth Warbeard, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Jasmine Boreal, Tobias Andrion, Barktooth Warbeard, Grizzly Bears]
  - {choose: [Grizzly Bears], refused: "702.22c"}
  - choose: [Tobias Andrion, Barktooth Warbeard]
  - block: {Hill Giant: Tobias Andrion}
  - go_to: main2
  - choose: {divide: {Jasmine Boreal: 1, Tobias Andrion: 1, Barktooth Warbeard: 1}}
  - expect: {Bob: {life: 18}, Barktooth Warbeard: {damage: 1}}
---
title: A creature that only bands with others is the one without banding in an ordinary band
players:
  Alice: {battlefield: [Adventurers' Guildhouse, Benalish Hero, Jasmine Boreal, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Benalish Hero, Jasmine Boreal, Grizzly Bears]
  - {choose: [Jasmine Boreal, Grizzly Bears], refused: "702.22c"}
  - choose: [Jasmine Boreal]
---
title: Two Wolves of the Hunt that block together divide the attacker's damage, but one with a Bear does not
players:
  Alice: {battlefield: [Hill Giant, Craw Wurm]}
  Bob: {battlefield: [Master of the Hunt, Grizzly Bears, 12 Forest]}
script:
  - {activate: Master of the Hunt, by: Bob}
  - {activate: Master of the Hunt, by: Bob}
  - {activate: Master of the Hunt, by: Bob}
  - resolve: all
  - attack: [Hill Giant, Craw Wurm]
  - block: {Wolves of the Hunt: Hill Giant}
  - block: {Wolves of the Hunt: Hill Giant}
  - block: {Wolves of the Hunt: Craw Wurm, Grizzly Bears: Craw Wurm}
  - go_to: main2
  - {choose: {divide: {Wolves of the Hunt: 3}}, by: Bob}
  - expect: {Bob: {battlefield: {Wolves of the Hunt: 1, Grizzly Bears: 0}}}
---
title: Losing banding loses "bands with other" too, but not the other way round
cards:
  - {name: Scatter, cost: "{0}", type: Instant,
     text: "Target creature loses banding until end of turn."}
players:
  Alice: {battlefield: [Adventurers' Guildhouse, Jasmine Boreal, Benalish Hero, Shelkin Brownie], hand: [Scatter]}
  Bob: {}
script:
  - expect: {Jasmine Boreal: {has: bands with other, lacks: banding}}
  - {cast: Scatter, targets: [Jasmine Boreal]}
  - {activate: Shelkin Brownie, targets: [Benalish Hero]}
  - resolve: all
  - expect: {Jasmine Boreal: {lacks: bands with other}, Benalish Hero: {has: banding}}

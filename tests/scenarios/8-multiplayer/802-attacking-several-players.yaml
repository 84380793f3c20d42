title: Each attacker's own defending player is the one whose artifact land counts
players:
  Alice: {battlefield: [Tanglewalker, Grizzly Bears, Craw Wurm]}
  Bob: {battlefield: [Hill Giant, Darkmoss Bridge]}
  Carol: {battlefield: [Serra Angel]}
script:
  - attack: {Grizzly Bears: Bob, Craw Wurm: Carol}
  - {block: {Hill Giant: Grizzly Bears}, refused: true}
  - block: {Serra Angel: Craw Wurm}
---
title: 802.2a (1) Landwalk looks only at the player whom that creature attacks
players:
  Alice: {battlefield: [Runeclaw Bear, Goblin Mountaineer]}
  Bob: {battlefield: [Mountain]}
  Carol: {battlefield: [Gray Ogre]}
script:
  - attack: {Runeclaw Bear: Bob, Goblin Mountaineer: Carol}
  - block: {Gray Ogre: Goblin Mountaineer}
---
title: 802.2a (1) Landwalk works when the attacked player has the land
players:
  Alice: {battlefield: [Runeclaw Bear, Goblin Mountaineer]}
  Bob: {}
  Carol: {battlefield: [Gray Ogre, Mountain]}
script:
  - attack: {Runeclaw Bear: Bob, Goblin Mountaineer: Carol}
  - {block: {Gray Ogre: Goblin Mountaineer}, refused: "702.14"}
---
title: Each attacking Dragon has its own defending player
players:
  Alice: {battlefield: [Silumgar, the Drifting Death, Shivan Dragon]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
script:
  - attack: {Silumgar, the Drifting Death: Bob, Shivan Dragon: Carol}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 1/1}, Hill Giant: {pt: 2/2}}
---
title: Each defending player blocks only what attacks them
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Ornithopter]}
  Carol: {battlefield: [Craw Wurm]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Carol}
  - {block: {Craw Wurm: Grizzly Bears}, refused: true}
  - block: {Ornithopter: Grizzly Bears}
  - block: {Craw Wurm: Hill Giant}
  - go_to: main2
  - expect: {Alice: {graveyard: {Hill Giant: 1}}, Bob: {graveyard: 1}}
---
title: Landwalk looks only at the attacked player
players:
  Alice: {battlefield: [Lynx]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Forest]}
script:
  - attack: {Lynx: Bob}
  - block: {Grizzly Bears: Lynx}
---
title: Attackers split among players, who block only their own
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
  - {name: Titan, cost: "{0}", type: Creature — Giant, pt: 6/6}
players:
  Alice: {battlefield: [Cub, Ox]}
  Bob: {battlefield: [Mite]}
  Carol: {battlefield: [Titan]}
script:
  - attack: {Cub: Bob, Ox: Carol}
  - {block: {Titan: Cub}, refused: "509.1a"}
  - block: {Titan: Ox}
  - go_to: main2
  - expect: {Bob: {life: 18}, Carol: {life: 20}, Alice: {graveyard: 1}}

title: Kodama of the East Tree does not trigger for what it put onto the battlefield itself
players:
  Alice: {battlefield: [Kodama of the East Tree, 2 Forest], hand: [Grizzly Bears, Llanowar Elves, Craw Wurm, Plains]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: 1
  - {choose: yes}
  - {choose: Craw Wurm, refused: true}
  - {choose: Llanowar Elves}
  - resolve: 1
  - expect: {stack: 0, Alice: {battlefield: {Llanowar Elves: 1}, hand: 2}}
---
title: For Kodama of the East Tree, X is 0 on the battlefield and in the hand
players:
  Alice: {battlefield: [Kodama of the East Tree, 3 Forest], hand: [Endless One, Llanowar Elves, Plains]}
  Bob: {}
script:
  - {cast: Endless One, x: 3}
  - {choose: yes}
  - resolve: all
  - expect: {Alice: {battlefield: {Plains: 1}, hand: {Llanowar Elves: 1}}}
---
title: Deep Gnome Terramancer ignores a land that is played, and searches once in a turn
players:
  Alice: {battlefield: [4 Forest], hand: [Forest, 2 Rampant Growth], library: [2 Forest]}
  Bob: {battlefield: [Deep Gnome Terramancer], library: [2 Plains]}
script:
  - play: Forest
  - expect: {stack: 0}
  - cast: Rampant Growth
  - resolve: all
  - expect: {Bob: {tapped: {Plains: 1}}}
  - cast: Rampant Growth
  - resolve: all
  - expect: {Bob: {battlefield: {Plains: 1}}}
---
title: Deep Gnome Terramancer's search may be saved for later in the turn
players:
  Alice: {battlefield: [4 Forest], hand: [2 Rampant Growth], library: [2 Forest]}
  Bob: {battlefield: [Deep Gnome Terramancer], library: [2 Plains]}
script:
  - cast: Rampant Growth
  - {choose: no, by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Plains: 0}}}
  - cast: Rampant Growth
  - resolve: all
  - expect: {Bob: {battlefield: {Plains: 1}}}
---
title: Dour Port-Mage draws for a creature that is exiled or returned, and not for one that dies
players:
  Alice:
    battlefield: [Dour Port-Mage, Grizzly Bears, Gray Ogre, Hill Giant, 2 Island, Plains, Mountain]
    hand: [Shock, Swords to Plowshares]
  Bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
  - {cast: Swords to Plowshares, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 1}}}
  - {activate: Dour Port-Mage, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 2, Hill Giant: 1}}}
---
title: Dour Port-Mage triggers once when it leaves together with others
players:
  Alice: {battlefield: [Dour Port-Mage, Grizzly Bears, Gray Ogre, 5 Island], hand: [Evacuation]}
  Bob: {}
script:
  - cast: Evacuation
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 1, Dour Port-Mage: 1}}}

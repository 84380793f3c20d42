title: The opponent picks which of two creatures is dealt damage, and the other can't block
players:
  Alice: {battlefield: [Mountain, Gray Ogre], hand: [Trial of Agony]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Air Elemental]}
script:
  - {cast: Trial of Agony, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - {choose: Grizzly Bears, by: Bob}
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}}}
  - attack: [Gray Ogre]
  - {block: {Hill Giant: Gray Ogre}, refused: true}
  - block: {Air Elemental: Gray Ogre}
---
title: If one of the two targets is gone, the one that is left is chosen
players:
  Alice: {battlefield: [Mountain], hand: [Trial of Agony]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Island], hand: [Unsummon]}
script:
  - {cast: Trial of Agony, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {graveyard: {Hill Giant: 1}}}
---
title: Creatures of two opponents are not controlled by the same opponent
players:
  Alice: {battlefield: [Mountain], hand: [Trial of Agony]}
  Bob: {battlefield: [Grizzly Bears, Gray Ogre]}
  Carol: {battlefield: [Hill Giant]}
script:
  - {cast: Trial of Agony, targets: [Grizzly Bears, Hill Giant], refused: true}
---
title: One is exiled, and the other gets counters
players:
  Alice: {battlefield: [2 Swamp, Grizzly Bears, Hill Giant], hand: [Cannibalize]}
  Bob: {}
script:
  - {cast: Cannibalize, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - choose: Grizzly Bears
  - expect: {Hill Giant: {pt: 5/5}, Alice: {exile: {Grizzly Bears: 1}}}

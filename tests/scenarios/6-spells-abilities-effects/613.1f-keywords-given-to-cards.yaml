title: Tectonic Reformation lets a land card cycle, and no other
players:
  Alice: {battlefield: [Tectonic Reformation, 2 Mountain], hand: [Forest, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Grizzly Bears, refused: true}
  - activate: Forest
  - resolve: all
  - expect: {Alice: {graveyard: {Forest: 1}, hand: 2}}
---
title: Satoru Umezawa gives a creature card ninjutsu, and sees it activated
players:
  Alice: {battlefield: [Satoru Umezawa, Ornithopter, 2 Island, 2 Swamp], hand: [Craw Wurm]}
  Bob: {}
script:
  - attack: [Ornithopter]
  - go_to: blockers
  - activate: Craw Wurm
  - resolve: all
  - expect: {Craw Wurm: {is: [attacking]}, Alice: {hand: 2}}
---
title: Lorehold gives miracle to the first card drawn in a turn
players:
  Alice: {battlefield: ["Lorehold, the Historian", 3 Island], hand: [Reach Through Mists], library: [Lava Axe]}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - choose: Bob
  - expect: {Bob: {life: 15}}
---
title: Tannuk lets a red creature be warped, and it is exiled at the end step
players:
  Alice: {battlefield: ["Tannuk, Steadfast Second", 3 Mountain], hand: [Shivan Dragon, Craw Wurm]}
  Bob: {}
script:
  - {cast: Craw Wurm, with: warp, refused: true}
  - {cast: Shivan Dragon, with: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {exile: {Shivan Dragon: 1}}}
---
title: Hunting Velociraptor's prowl needs a hit by a creature that shares a type with the spell
players:
  Alice: {battlefield: [Hunting Velociraptor, 3 Mountain], hand: [Colossal Dreadmaw]}
  Bob: {}
script:
  - {cast: Colossal Dreadmaw, with: prowl, refused: true}
  - attack: [Hunting Velociraptor]
  - go_to: main2
  - {cast: Colossal Dreadmaw, with: prowl}
  - expect: {stack: [Colossal Dreadmaw]}
---
title: An Elemental evoked through Ashling is sacrificed, and Ashling copies it
players:
  Alice: {battlefield: ["Ashling, the Limitless", 4 Mountain], hand: [Air Elemental]}
  Bob: {}
script:
  - {cast: Air Elemental, with: granted evoke}
  - resolve: all
  - expect: {Alice: {graveyard: {Air Elemental: 1}}, Air Elemental: {is: [token]}}
---
title: Zhulodok gives two instances of cascade
players:
  Alice: {battlefield: ["Zhulodok, Void Gorger", 8 Wastes], hand: [Ulamog's Crusher], library: [Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - cast: Ulamog's Crusher
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1, Hill Giant: 1}}}
---
title: Teferi, Mage of Zhalfir gives creature cards flash
players:
  Alice: {battlefield: ["Teferi, Mage of Zhalfir", 2 Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - go_to: end
  - cast: Grizzly Bears
  - expect: {stack: [Grizzly Bears]}
---
title: Barbara Wright lets a Saga begin at a later chapter
players:
  Alice: {battlefield: [Barbara Wright, 3 Plains], hand: [History of Benalia]}
  Bob: {}
script:
  - cast: History of Benalia
  - resolve: all
  - choose: 2
  - expect: {History of Benalia: {counters: {lore: 2}}, Alice: {battlefield: {Knight Token: 1}}}
---
title: Dune Chanter makes a land card in a graveyard a Desert
players:
  Alice: {battlefield: [Dune Chanter], graveyard: [Forest]}
  Bob: {}
script:
  - expect: {Forest: {zone: graveyard, is: [Desert]}}
---
title: Rebbec's artifacts are protected from the mana values among them, and from no other
players:
  Alice: {battlefield: ["Rebbec, Architect of Ascension", Ornithopter, Sol Ring]}
  Bob: {battlefield: [3 Mountain], hand: [Shock, Lightning Strike]}
script:
  - {cast: Shock, by: Bob, targets: [Ornithopter], refused: "702.16b"}
  - {cast: Lightning Strike, by: Bob, targets: [Ornithopter]}
  - resolve: all
  - expect: {Alice: {graveyard: {Ornithopter: 1}}}

title: Kicked, it finds two lands, and both go to the hand
players:
  Alice: {battlefield: [5 Forest], hand: [2 Reclaim the Wastes], library: [Plains, Island, Swamp], filler: none}
  Bob: {}
script:
  - {cast: Reclaim the Wastes, with: kicker}
  - choose: [Plains, Island]
  - resolve: all
  - expect: {Alice: {hand: {Plains: 1, Island: 1}}}
  - cast: Reclaim the Wastes
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: With spell mastery, the third Forest goes to the hand too
players:
  Alice: {battlefield: [3 Forest], hand: [Nissa's Pilgrimage], graveyard: [2 Shock], library: [4 Forest]}
  Bob: {}
script:
  - cast: Nissa's Pilgrimage
  - resolve: all
  - expect: {Alice: {hand: {Forest: 2}, battlefield: {Forest: 4}}}
---
title: A big creature that is put in doesn't itself allow a second
players:
  Alice: {battlefield: [6 Forest], hand: [See the Unwritten], library: [Craw Wurm, Hill Giant]}
  Bob: {}
script:
  - cast: See the Unwritten
  - choose: Craw Wurm
  - resolve: all
  - expect: {Alice: {battlefield: {Craw Wurm: 1}, graveyard: {Hill Giant: 1}}}
---
title: With ferocious, two creatures are put in
players:
  Alice: {battlefield: [6 Forest, Serra Angel], hand: [See the Unwritten], library: [Craw Wurm, Hill Giant]}
  Bob: {}
script:
  - cast: See the Unwritten
  - choose: [Craw Wurm, Hill Giant]
  - resolve: all
  - expect: {Alice: {battlefield: {Craw Wurm: 1, Hill Giant: 1}}}
---
title: After a death the land may enter, or still go to the hand
players:
  Alice: {battlefield: [Mountain, 2 Forest, Grizzly Bears], hand: [Shock, 2 Caravan Vigil], library: [Plains, Island]}
  Bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Caravan Vigil
  - choose: Plains
  - choose: yes
  - resolve: all
  - cast: Caravan Vigil
  - choose: Island
  - choose: no
  - resolve: all
  - expect: {Alice: {battlefield: {Plains: 1}, hand: {Island: 1}}}
---
title: Those creatures are the ones that the usual effect would have changed
players:
  Alice: {battlefield: [5 Swamp, Hill Giant], hand: [Marsh Casualties]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Marsh Casualties, with: kicker, targets: [Bob]}
  - resolve: all
  - expect: {Craw Wurm: {pt: 4/2}, Hill Giant: {pt: 3/3}}
---
title: X is that of the foretell cost
players:
  Alice: {battlefield: [7 Plains], hand: [Starnheim Unleashed]}
  Bob: {}
script:
  - special: Starnheim Unleashed
  - go_to: {turn: 3, step: main1}
  - {cast: Starnheim Unleashed, x: 3}
  - resolve: all
  - expect: {Alice: {battlefield: 10}}
---
title: The tokens attack only if the equipped creature is legendary
players:
  Alice: {battlefield: ["Isamaru, Hound of Konda", {card: "Andúril, Flame of the West", attached_to: "Isamaru, Hound of Konda"}]}
  Bob: {}
script:
  - attack: ["Isamaru, Hound of Konda"]
  - go_to: end_combat
  - expect: {Bob: {life: 13}}
---
title: A static bonus gives way to the greater one
players:
  Alice:
    battlefield:
      - Grizzly Bears
      - Elvish Warrior
      - {card: Relic Axe, attached_to: Grizzly Bears}
      - {card: Relic Axe, attached_to: Elvish Warrior}
  Bob: {}
script:
  - expect: {Grizzly Bears: {pt: 3/3}, Elvish Warrior: {pt: 4/4}}
---
title: Both names are needed
players:
  Alice: {battlefield: [Mine Worker, Tower Worker], hand: [Power Plant Worker], mana: CCCCC}
  Bob: {}
script:
  - activate: Mine Worker
  - resolve: all
  - expect: {Alice: {life: 21}}
  - {cast: Power Plant Worker}
  - resolve: all
  - activate: Tower Worker
  - expect: {Alice: {mana: CCC}}
---
title: Cast from a graveyard, it mills twice X
players:
  Alice: {battlefield: [4 Island], graveyard: [Increasing Confusion]}
  Bob: {}
script:
  - {cast: Increasing Confusion, with: flashback, x: 3, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {graveyard: 6}}
---
title: One of the two cards enters, and the other goes to the hand
players:
  Alice: {battlefield: [3 Swamp, Ornithopter], hand: [Back for Seconds], graveyard: [Craw Wurm, Hill Giant]}
  Bob: {}
script:
  - {cast: Back for Seconds, with: bargain, targets: [Craw Wurm, Hill Giant]}
  - resolve: all
  - expect: {Alice: {battlefield: {Hill Giant: 1}, hand: {Craw Wurm: 1}}}
---
title: With spell mastery, two of the revealed spells are cast
players:
  Alice: {battlefield: [4 Island], hand: [Talent of the Telepath], graveyard: [2 Shock]}
  Bob: {library: [3 Divination]}
script:
  - {cast: Talent of the Telepath, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: 4}}

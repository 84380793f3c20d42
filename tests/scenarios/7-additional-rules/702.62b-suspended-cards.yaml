title: A suspended card's ability is activated from exile
players:
  Alice: {battlefield: [2 Mountain], hand: [Greater Gargadon]}
  Bob: {}
script:
  - {activate: Greater Gargadon, refused: true}
  - special: Greater Gargadon
  - activate: Greater Gargadon
  - resolve: all
  - expect: {Greater Gargadon: {zone: exile, counters: {time: 9}}, Alice: {graveyard: 1}}
---
title: A card sees who removes its time counters in exile
players:
  Alice: {exile: [{card: Watcher of Hours, counters: {time: 3}}, {card: Aeon Chronicler, counters: {time: 3}}]}
  Bob: {battlefield: [2 Island], hand: [2 Clockspinning]}
script:
  - {cast: Clockspinning, by: Bob, targets: [Watcher of Hours]}
  - resolve: 1
  - {choose: {option: remove}, by: Bob}
  - expect: {stack: 0}
  - {cast: Clockspinning, by: Bob, targets: [Aeon Chronicler]}
  - resolve: all
  - {choose: {option: remove}, by: Bob}
  - expect: {Alice: {hand: 1}}
---
title: A card that is exiled as a cost gets counters and suspend
players:
  Alice: {battlefield: [Jhoira of the Ghitu, 2 Island], hand: [Hill Giant]}
  Bob: {}
script:
  - activate: Jhoira of the Ghitu
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Hill Giant: {zone: exile, counters: {time: 3}}}
---
title: The card that was dug up gets the counters
players:
  Alice: {battlefield: [{card: Kang Prime, entering: true}], library: [Forest, Hill Giant]}
  Bob: {}
script:
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Hill Giant: {zone: exile, counters: {time: 1}}, Forest: {zone: exile, counters: {time: 0}}}
---
title: Both cards that were exiled gain suspend
players:
  Alice: {battlefield: [Sinister Concierge, Mountain, Hill Giant], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Sinister Concierge]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect:
      Hill Giant: {zone: exile, counters: {time: 2}}
      Sinister Concierge: {zone: exile, counters: {time: 2}}

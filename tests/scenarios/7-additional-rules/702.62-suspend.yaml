title: A suspended creature arrives with haste
players:
  Alice: {battlefield: [Forest], hand: [Durkwood Baloth]}
  Bob: {}
script:
  - special: Durkwood Baloth
  - go_to: {turn: 9, step: main1}
  - expect: {Durkwood Baloth: {zone: exile, counters: {time: 1}}}
  - go_to: {turn: 11, step: main1}
  - attack: [Durkwood Baloth]
---
title: Nothing is suspended while split second stops it being cast
players:
  Alice: {battlefield: [3 Wastes, Swamp, Forest], hand: [Krosan Grip, Suspended Sentence]}
  Bob: {battlefield: [Sol Ring, Grizzly Bears]}
script:
  - {cast: Krosan Grip, targets: [Sol Ring]}
  - {special: Suspended Sentence, refused: true}
---
title: A card is suspended only when it could be cast, and then pays cost increases
players:
  Alice: {battlefield: [Mountain], hand: [2 Rift Bolt]}
  Bob: {battlefield: [Thalia, Guardian of Thraben]}
script:
  - special: Rift Bolt
  - go_to: {turn: 3, step: upkeep}
  - {special: Rift Bolt, refused: true}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 17}, Alice: {tapped: 1}}
---
title: A suspended card stays in exile if it can be cast only at sorcery speed
players:
  Alice: {exile: [{card: Lotus Bloom, counters: {time: 1}}]}
  Bob: {battlefield: [Teferi, Time Raveler]}
script:
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {Alice: {exile: 1, battlefield: 0}}
---
title: A card in exile with no time counter, or with no suspend, is not suspended
players:
  Alice: {exile: [Rift Bolt, {card: Shock, counters: {time: 1}}, {card: Lotus Bloom, counters: {time: 2}}]}
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: 1}
  - resolve: all
  - expect: {Shock: {zone: exile, counters: {time: 1}}, Lotus Bloom: {zone: exile, counters: {time: 1}}}

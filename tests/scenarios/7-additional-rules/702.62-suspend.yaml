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
---
title: A suspended card is one in exile with suspend and a time counter
players:
  Alice:
    battlefield: [5 Mountain, 3 Island]
    hand: [Fury Charm, Venser's Diffusion]
    exile: [{card: Rift Bolt, counters: {time: 2}}, {card: Grizzly Bears, counters: {time: 2}}, Lotus Bloom]
  Bob: {exile: [{card: Ancestral Vision, counters: {time: 1}}]}
script:
  - {cast: Venser's Diffusion, targets: [Grizzly Bears], refused: true}
  - {cast: Venser's Diffusion, targets: [Lotus Bloom], refused: true}
  - {cast: Venser's Diffusion, targets: [Ancestral Vision]}
  - {cast: Fury Charm, modes: [3], targets: [Rift Bolt]}
  - resolve: all
  - choose: yes
  - choose: Bob
  - expect: {Bob: {life: 17, hand: {Ancestral Vision: 1}}}
---
title: Only the suspended cards that a player owns are counted or chosen
players:
  Alice:
    battlefield: [Rose Tyler, Amy Pond]
    exile: [{card: Rift Bolt, counters: {time: 5}}, {card: Grizzly Bears, counters: {time: 2}}]
  Bob: {exile: [{card: Ancestral Vision, counters: {time: 1}}]}
script:
  - attack: [Rose Tyler, Amy Pond]
  - go_to: main2
  - expect: {Rose Tyler: {pt: 3/3}, Rift Bolt: {zone: exile, counters: {time: 3}}}

title: A miracle is the first card drawn in any turn
players:
  Alice: {battlefield: [2 Island, Mountain], hand: [2 Opt], library: [2 Thunderous Wrath]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - cast: Opt
  - choose: yes
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 15}}
  - cast: Opt
  - resolve: all
  - expect: {Alice: {hand: {Thunderous Wrath: 1}}}
---
title: A miracle that leaves the hand can't be cast
players:
  Alice: {battlefield: [Island, Mountain], hand: [Brainstorm, Forest], library: [Thunderous Wrath]}
  Bob: {}
script:
  - cast: Brainstorm
  - choose: [Thunderous Wrath, Forest]
  - resolve: all
  - expect: {Bob: {life: 20}, Alice: {library: {Thunderous Wrath: 1}}}
---
title: The first card drawn in a turn can be cast for its miracle cost (702.94a)
players:
  Alice: {hand: [Reach Through Mists], library: [Thunderous Wrath], mana: UR}
  Bob: {}
script:
  - cast: Reach Through Mists
  - choose: yes
  - choose: yes
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: Miracle works only from the hand, as the card is drawn (702.94a)
players:
  Alice: {hand: [Metamorphosis Fanatic], mana: BBBBBB}
  Bob: {}
script:
  - cast: Metamorphosis Fanatic
  - resolve: all
  - expect: {stack: 0, Alice: {battlefield: 1}}
---
title: A miracle is shown while its ability waits
cards:
  - {name: Quick Draw, cost: "{0}", type: Instant, text: "Draw a card."}
players:
  Alice: {library: [Thunderous Wrath], hand: [Quick Draw]}
  Bob: {}
script:
  - cast: Quick Draw
  - resolve: 1
  - expect: {stack: 1, Thunderous Wrath: {zone: hand, seen_by: [Alice, Bob]}}

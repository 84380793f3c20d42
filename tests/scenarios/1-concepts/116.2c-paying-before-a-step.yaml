title: 116.2c A payment stops a delayed ability of a spell that has resolved
players:
  Alice: {hand: [Quenchable Fire], library: [3 Island], mana: RRRR}
  Bob: {battlefield: [Island], library: [3 Forest]}
script:
  - {cast: Quenchable Fire, targets: [Bob]}
  - resolve: all
  - {special: Quenchable Fire, by: Bob}
  - go_to: {step: main1, turn: 3}
  - expect: {Bob: {life: 17}}
---
title: 116.2c With no payment, it triggers
players:
  Alice: {battlefield: [Nafs Asp]}
  Bob: {library: [3 Forest]}
script:
  - attack: {Nafs Asp: Bob}
  - go_to: {step: main1, turn: 2}
  - expect: {Bob: {life: 18}}
---
title: 116.2c A payment prevents more damage
players:
  Alice: {hand: [Guardian Angel, Lightning Bolt], mana: RRRRW}
  Bob: {}
script:
  - {cast: Guardian Angel, x: 1, targets: [Alice]}
  - resolve: all
  - special: Guardian Angel
  - {cast: Lightning Bolt, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 19}}
---
title: 702.24a One opponent can gain life for each age counter
players:
  Alice: {battlefield: [{card: Wall of Shards, counters: {age: 1}}], library: [3 Island]}
  Bob: {library: [3 Forest]}
script:
  - go_to: {step: main1, turn: 3}
  - choose: yes
  - expect: {Bob: {life: 22}}
---
title: 611.2a It stays tapped for two untap steps
players:
  Alice: {hand: [Telekinesis], library: [4 Island], mana: UU}
  Bob: {battlefield: [Hill Giant], library: [4 Forest]}
script:
  - {cast: Telekinesis, targets: [Hill Giant]}
  - resolve: all
  - go_to: {step: main1, turn: 4}
  - expect: {Hill Giant: {tapped: true}}
  - go_to: {step: main1, turn: 6}
  - expect: {Hill Giant: {tapped: false}}

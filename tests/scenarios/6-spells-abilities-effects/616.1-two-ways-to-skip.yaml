title: A step that would be skipped anyway can use up "skips their next untap step"
players:
  Alice: {battlefield: [Stasis, "Yosei, the Morning Star"], mana: BBB, hand: [Murder]}
  Bob: {battlefield: [{card: Forest, tapped: true}]}
script:
  - cast: Murder
  - choose: Bob
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - {choose: yes, by: Bob}
  - expect: {Alice: {graveyard: {Stasis: 1}}, Forest: {tapped: false}}
---
title: Its player may apply the other effect, and then has one still to skip
players:
  Alice: {battlefield: [Stasis, "Yosei, the Morning Star"], mana: BBB, hand: [Murder]}
  Bob: {battlefield: [{card: Forest, tapped: true}]}
script:
  - cast: Murder
  - choose: Bob
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - {choose: no, by: Bob}
  - expect: {Alice: {graveyard: {Stasis: 1}}, Forest: {tapped: true}}
---
title: An extra turn that would be skipped anyway can use up "skip your next turn"
players:
  Alice: {battlefield: ["Ugin's Nexus"], mana: UUUUU, hand: [Time Walk, Meditate]}
  Bob: {}
script:
  - cast: Time Walk
  - cast: Meditate
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - choose: yes
  - expect: {active: Alice}

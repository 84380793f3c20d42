title: Speed rises once in each of one's own turns
players:
  Alice: {battlefield: [Endrider Catalyzer, 3 Mountain], hand: [3 Shock]}
  Bob: {}
script:
  - expect: {Alice: {speed: 1}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {speed: 2}}
  - {activate: Endrider Catalyzer, refused: true}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {speed: 2}}
  - go_to: {turn: 3, step: main1}
  - attack: [Endrider Catalyzer]
  - go_to: {turn: 5, step: main1}
  - attack: [Endrider Catalyzer]
  - go_to: {turn: 7, step: main1}
  - activate: Endrider Catalyzer
  - expect: {Alice: {speed: 4, mana: RR}}
---
title: A player with no speed gains none from damage, and it counts as 0
cards:
  - {name: Speed Sip, cost: "{0}", type: Instant, text: "You gain X life, where X is your speed."}
  - {name: Quick Zap, cost: "{0}", type: Instant, text: "Quick Zap deals 2 damage to any target."}
players:
  Alice: {hand: [Quick Zap, Speed Sip]}
  Bob: {}
script:
  - {cast: Quick Zap, targets: [Bob]}
  - expect: {stack: 1}
  - resolve: 1
  - expect: {stack: 0}
  - cast: Speed Sip
  - resolve: all
  - expect: {Alice: {life: 20, speed: 0}}
---
title: A player with no speed gets the speed that it is increased by
cards:
  - {name: Boost, cost: "{0}", type: Sorcery, text: "Increase your speed by 3."}
players:
  Alice: {hand: [2 Boost]}
  Bob: {}
script:
  - cast: Boost
  - resolve: all
  - expect: {Alice: {speed: 3}}
  - cast: Boost
  - resolve: all
  - expect: {Alice: {speed: 4}}

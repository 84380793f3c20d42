title: An impending permanent is no creature until its last counter goes, and a copy is one at once
players:
  Alice:
    battlefield: [4 Wastes, Island, 2 Mountain]
    hand: [{card: Overlord of the Boilerbilges, as: real}, {card: Copy Enchantment, as: twin}]
  Bob: {}
script:
  - {cast: Overlord of the Boilerbilges, with: impending}
  - choose: Bob
  - resolve: all
  - cast: Copy Enchantment
  - choose: Bob
  - resolve: all
  - expect: {real: {is_not: creature, counters: {time: 4}}, twin: {pt: 5/5}}
  - go_to: {turn: 7, step: main1}
  - expect: {real: {is_not: creature}}
  - go_to: {turn: 8, step: main1}
  - expect: {real: {pt: 5/5}}

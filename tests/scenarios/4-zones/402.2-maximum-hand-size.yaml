title: A later effect that sets a maximum hand size overrides an earlier one that removed it
cards:
  - {name: Narrow Mind, cost: "{1}", type: Enchantment, text: "Your maximum hand size is two."}
players:
  Alice: {battlefield: [Reliquary Tower, Narrow Mind], hand: [5 Forest]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {hand: 2}}
---
title: A later effect that removes the maximum hand size overrides an earlier one that set it
cards:
  - {name: Narrow Mind, cost: "{1}", type: Enchantment, text: "Your maximum hand size is two."}
players:
  Alice: {battlefield: [Narrow Mind, Reliquary Tower], hand: [5 Forest]}
  Bob: {}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {Alice: {hand: 5}}

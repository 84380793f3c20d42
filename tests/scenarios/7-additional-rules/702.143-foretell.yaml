title: Foretelling is for one's own turn, and the card waits for a later one
players:
  Alice: {battlefield: [5 Wastes, Island], hand: [2 Saw It Coming]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {cast: Shock, targets: [Alice], by: Bob}
  - special: Saw It Coming
  - {cast: Saw It Coming, targets: [Shock], with: foretell, refused: true}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {special: Saw It Coming, refused: true}
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Saw It Coming, targets: [Shock], with: foretell}
  - resolve: all
  - expect: {Alice: {life: 18}}
---
title: A foretold card waits for a later turn
cards:
  - {name: Omen, cost: "{5}", type: Instant, text: "You gain 4 life.\nForetell {U}"}
players:
  Alice: {battlefield: [3 Island], hand: [2 Omen]}
  Bob: {}
script:
  - special: Omen
  - {cast: Omen, from: exile, refused: true}
  - go_to: upkeep
  - {cast: Omen, from: exile}
  - resolve: all
  - expect: {Alice: {life: 24}}

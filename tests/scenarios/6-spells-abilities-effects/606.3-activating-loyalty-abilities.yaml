title: 606.3 One loyalty ability a turn for a permanent, whoever activated it, and at a sorcery's time
cards:
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
  - {name: Wanderer Vey, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3,
     text: "+1: You gain 1 life.\n−4: Draw a card."}
players:
  Alice: {battlefield: [Wanderer Vey], hand: [Peek]}
  Bob: {}
script:
  - cast: Peek
  - {activate: Wanderer Vey, refused: true}
  - resolve: all
  - activate: Wanderer Vey
  - resolve: all
  - {activate: Wanderer Vey, ability: 2, refused: "606.3"}
  - go_to: {turn: 2, step: main1}
  - {activate: Wanderer Vey, refused: true}
---
title: 606.2 A loyalty symbol makes a loyalty ability, on a creature too
cards:
  - {name: Loyal Squire, cost: "{0}", type: Creature — Human, pt: "1/1",
     text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Loyal Squire]}
  Bob: {}
script:
  - activate: Loyal Squire
  - resolve: all
  - {activate: Loyal Squire, refused: "606.3"}
  - expect: {Loyal Squire: {counters: {loyalty: 1}}}
---
title: 606.4 The counters are a cost, which a doubler of effects leaves alone
cards:
  - {name: Wanderer Vey, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3,
     text: "+1: You gain 1 life.\n−4: Draw a card."}
players:
  Alice: {battlefield: [{card: Wanderer Vey, counters: {loyalty: 3}}, Doubling Season]}
  Bob: {}
script:
  - activate: Wanderer Vey
  - expect: {stack: 1, Wanderer Vey: {counters: {loyalty: 4}}}
---
title: 606.6 A minus needs that many counters
cards:
  - {name: Wanderer Vey, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3,
     text: "+1: You gain 1 life.\n−4: Draw a card."}
players:
  Alice: {battlefield: [Wanderer Vey]}
  Bob: {}
script:
  - {activate: Wanderer Vey, ability: 2, refused: true}
  - {activate: Wanderer Vey, ability: 1, dry_run: true}

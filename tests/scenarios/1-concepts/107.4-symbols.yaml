title: A colored symbol needs its color, and a generic one takes any mana
cards:
  - {name: Sip, cost: "{2}{G}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [2 Wastes, Island, Forest], hand: [Sip]}
  Bob: {}
script:
  - {cast: Sip, pay: [Wastes, Wastes, Island], refused: true}
  - {cast: Sip, pay: [Wastes, Island, Forest]}
  - expect: {Alice: {tapped: 3}}
---
title: A hybrid symbol is paid by either half, and has all its colors
cards:
  - {name: Mongrel, cost: "{2/B}{C/W}{G/U}", type: Creature — Dog, pt: 1/1}
players:
  Alice: {battlefield: [Swamp, Plains, Forest, Island, 2 Mountain, Wastes], hand: [Mongrel]}
  Bob: {}
script:
  - {cast: Mongrel, pay: [Swamp, Mountain, Forest], refused: true}
  - {cast: Mongrel, pay: [Mountain, Plains, Forest], refused: true}
  - {cast: Mongrel, pay: [Swamp, Plains, Forest], dry_run: true}
  - {cast: Mongrel, pay: [Mountain, Mountain, Wastes, Island]}
  - resolve: all
  - expect: {Mongrel: {colors: BWGU}}
---
title: A hybrid Phyrexian symbol takes either color or 2 life
cards:
  - {name: Mongrel, cost: "{G/U/P}", type: Creature — Dog, pt: 1/1}
players:
  Alice: {battlefield: [Forest, Island, Swamp], hand: [Mongrel]}
  Bob: {}
script:
  - {cast: Mongrel, pay: [Swamp], refused: true}
  - {cast: Mongrel, pay: [Forest], dry_run: true}
  - {cast: Mongrel, pay: [Island], dry_run: true}
  - {cast: Mongrel, pay: [life]}
  - resolve: all
  - expect: {Mongrel: {colors: GU}, Alice: {life: 18, tapped: 0}}
---
title: The colorless Phyrexian symbol stands for each of them
cards:
  - {name: Mongrel, cost: "{1}{G/U/P}", type: Creature — Dog, pt: 1/1}
  - {name: Hound, cost: "{G/U}", type: Creature — Dog, pt: 1/1}
players:
  Alice: {battlefield: [Rage Extractor, 3 Forest], hand: [Mongrel, Hound]}
  Bob: {}
script:
  - cast: Hound
  - expect: {stack: 1}
  - resolve: all
  - cast: Mongrel
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: A generic reduction leaves a snow symbol
cards:
  - {name: Chill, cost: "{1}{S}", type: Instant, text: "You gain 1 life."}
  - {name: Subsidy, cost: "{0}", type: Enchantment, text: "Spells you cast cost {3} less to cast."}
players:
  Alice: {battlefield: [Subsidy, Island, Snow-Covered Swamp], hand: [Chill]}
  Bob: {}
script:
  - {cast: Chill, pay: [Island], refused: true}
  - cast: Chill
  - expect: {Alice: {tapped: {Snow-Covered Swamp: 1, Island: 0}}}
---
title: The tap symbol needs an untapped permanent, and a creature that is not new
cards:
  - {name: Healer, cost: "{0}", type: Creature — Cleric, pt: 1/1, text: "{T}: You gain 1 life."}
  - {name: Font, cost: "{0}", type: Artifact, text: "{T}: You gain 1 life."}
players:
  Alice: {battlefield: [{card: Healer, new: true}, {card: Font, new: true}]}
  Bob: {}
script:
  - {activate: Healer, refused: true}
  - activate: Font
  - expect: {Font: {tapped: true}}
  - {activate: Font, refused: true}
---
title: The untap symbol needs a tapped permanent, and a creature that is not new
cards:
  - {name: Healer, cost: "{0}", type: Creature — Cleric, pt: 1/1, text: "{Q}: You gain 1 life."}
  - {name: Font, cost: "{0}", type: Artifact, text: "{Q}: You gain 1 life."}
players:
  Alice: {battlefield: [{card: Healer, new: true, tapped: true}, {card: Font, new: true, tapped: true}]}
  Bob: {}
script:
  - {activate: Healer, refused: true}
  - activate: Font
  - expect: {Font: {tapped: false}}
  - {activate: Font, refused: true}
---
title: Loyalty symbols add, keep or remove counters, once a turn and at sorcery speed
cards:
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Seer, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3, text: "+1: You gain 1 life.\n0: You gain 2 life.\n−X: You gain X life."}
players:
  Alice: {battlefield: [Seer], hand: [Mend]}
  Bob: {}
script:
  - cast: Mend
  - {activate: Seer, refused: true}
  - resolve: all
  - activate: Seer
  - expect: {Seer: {counters: {loyalty: 4}}}
  - resolve: all
  - {activate: Seer, ability: 2, refused: true}
  - go_to: {turn: 2, step: main1}
  - {activate: Seer, refused: true}
  - go_to: {turn: 3, step: main1}
  - {activate: Seer, ability: 2}
  - expect: {Seer: {counters: {loyalty: 4}}}
  - go_to: {turn: 5, step: main1}
  - {activate: Seer, ability: 3, x: 5, refused: true}
  - {activate: Seer, ability: 3, x: 3}
  - expect: {Seer: {counters: {loyalty: 1}}}
---
title: A level range includes both its ends, and the last has no top
players:
  Alice: {battlefield: [{card: Student of Warfare, as: one, counters: {level: 1}}, {card: Student of Warfare, as: two, counters: {level: 2}}, {card: Student of Warfare, as: six, counters: {level: 6}}, {card: Student of Warfare, as: seven, counters: {level: 7}}, {card: Student of Warfare, as: many, counters: {level: 30}}]}
  Bob: {}
script:
  - expect: {one: {pt: 1/1, lacks: first strike}, two: {pt: 3/3, has: first strike}, six: {pt: 3/3, lacks: double strike}}
  - expect: {seven: {pt: 4/4, has: double strike, lacks: first strike}, many: {pt: 4/4}}
---
title: Energy is paid from the player's counters, and not from a permanent's
cards:
  - {name: Cell, cost: "{0}", type: Artifact, text: "Pay {E}{E}: You gain 1 life."}
players:
  Alice: {battlefield: [{card: Cell, counters: {energy: 5}}], counters: {energy: 3}}
  Bob: {}
script:
  - activate: Cell
  - expect: {Alice: {counters: {energy: 1}}}
  - {activate: Cell, refused: true}
---
title: Each chapter that the count passes triggers, and again after counters are removed
start: main2
cards:
  - {name: Tale, cost: "{0}", type: Enchantment — Saga, text: "I — Draw a card.\nII, III — You gain 1 life.\nIV — You gain 10 life."}
  - {name: Quill, cost: "{0}", type: Artifact, text: "{0}: Put two lore counters on target enchantment.\n{0}: Remove two lore counters from target enchantment."}
players:
  Alice: {battlefield: [{card: Tale, counters: {lore: 1}}, Quill]}
  Bob: {}
script:
  - {activate: Quill, targets: [Tale]}
  - resolve: all
  - expect: {Alice: {life: 22, hand: 0}}
  - {activate: Quill, targets: [Tale], ability: 2}
  - resolve: all
  - expect: {Alice: {life: 22, hand: 0}}
  - {activate: Quill, targets: [Tale]}
  - resolve: all
  - expect: {Alice: {life: 24}}

title: 702.14d (1) Having the same landwalk does not let a creature block
players:
  Alice: {battlefield: [{card: Rime Dryad, as: walker}]}
  Bob: {battlefield: [{card: Rime Dryad, as: guard}, Snow-Covered Forest]}
script:
  - attack: [walker]
  - {block: {guard: walker}, refused: "702.14"}
---
title: Landwalk looks at the defending player's land types
players:
  Alice: {battlefield: [Lynx, Pale Bears, Zodiac Dog, Zodiac Rooster, Wild Ox, Swamp]}
  Bob: {battlefield: [Grizzly Bears, Tropical Island, Plateau]}
script:
  - attack: [Lynx, Pale Bears, Zodiac Dog, Zodiac Rooster, Wild Ox]
  - {block: {Grizzly Bears: Lynx}, refused: true}
  - {block: {Grizzly Bears: Pale Bears}, refused: true}
  - {block: {Grizzly Bears: Zodiac Dog}, refused: true}
  - {block: {Grizzly Bears: Zodiac Rooster}, refused: true}
  - block: {Grizzly Bears: Wild Ox}
---
title: Nonbasic landwalk needs a nonbasic land
players:
  Alice: {battlefield: [Dryad Sophisticate]}
  Bob: {battlefield: [Grizzly Bears, Forest]}
  Carol: {battlefield: [Hill Giant, Taiga]}
script:
  - attack: {Dryad Sophisticate: Bob}
  - {block: {Grizzly Bears: Dryad Sophisticate}, dry_run: true}
  - go_to: {turn: 4, step: main1}
  - attack: {Dryad Sophisticate: Carol}
  - {block: {Hill Giant: Dryad Sophisticate}, refused: true}
---
title: Landwalk may name a supertype, a card type, or a supertype with a land type
cards:
  - {name: Frost Walker, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Snow swampwalk"}
  - {name: Rust Walker, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Artifact landwalk"}
  - {name: Myth Walker, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Legendary landwalk"}
players:
  Alice: {battlefield: [Frost Walker, Rust Walker, Myth Walker, Snow-Covered Swamp]}
  Bob: {battlefield: [Grizzly Bears, Swamp, Snow-Covered Forest, Darksteel Citadel, Karakas]}
script:
  - attack: [Frost Walker, Rust Walker, Myth Walker]
  - {block: {Grizzly Bears: Rust Walker}, refused: "702.14"}
  - {block: {Grizzly Bears: Myth Walker}, refused: "702.14"}
  - block: {Grizzly Bears: Frost Walker}

title: An escaped spell goes back to the graveyard, and can't exile itself to pay
players:
  Alice: {battlefield: [4 Wastes, 2 Island], graveyard: [Glimpse of Freedom, 5 Forest]}
  Bob: {}
script:
  - {cast: Glimpse of Freedom, with: escape}
  - resolve: all
  - expect: {Alice: {graveyard: 1, exile: 5}}
  - {cast: Glimpse of Freedom, with: escape, refused: true}
---
title: Only an escaped creature gets its counters
players:
  Alice: {battlefield: [2 Mountain], graveyard: [Ox of Agonas, 8 Forest]}
  Bob: {}
script:
  - {cast: Ox of Agonas, with: escape}
  - resolve: all
  - expect: {Ox of Agonas: {counters: {+1/+1: 1}}, Alice: {hand: 3}}
---
title: An escaped Titan that is blinked is sacrificed
players:
  Alice:
    battlefield: [3 Plains, 2 Mountain]
    hand: [Cloudshift]
    graveyard: [Phlage, Titan of Fire's Fury, 5 Forest]
  Bob: {}
script:
  - {cast: Phlage, Titan of Fire's Fury, with: escape}
  - choose: Bob
  - resolve: all
  - expect: {Alice: {battlefield: {Phlage, Titan of Fire's Fury: 1}}}
  - {cast: Cloudshift, targets: [Phlage, Titan of Fire's Fury]}
  - choose: Bob
  - resolve: all
  - expect: {Alice: {graveyard: {Phlage, Titan of Fire's Fury: 1}, life: 26}}
---
title: A permanent that escapes with an ability has it only if it escaped
cards:
  - {name: Runaway, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Escape—{0}, Exile a card from your hand.\nThis creature escapes with \"Whenever this creature attacks, you gain 1 life.\"\nHaste"}
players:
  Alice: {battlefield: [Runaway], graveyard: [{card: Runaway, as: escaped}], hand: [Forest]}
  Bob: {}
script:
  - {cast: escaped, with: escape}
  - resolve: all
  - attack: [Runaway, Runaway]
  - resolve: all
  - expect: {Alice: {life: 21}}

title: 609.2 (1) An effect on lands leaves land cards alone, and one on spells is felt in casting
players:
  Alice:
    battlefield: [Living Plane, Sphere of Resistance, Swamp]
    graveyard: [Forest, Runeclaw Bear]
    hand: [Raise Dead]
    mana: B
  Bob: {}
script:
  - {cast: Raise Dead, targets: [Alice's Forest], refused: "601.2c"}
  - {cast: Raise Dead, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Forest: {zone: graveyard, is_not: [creature]}, Swamp: {is: [creature], tapped: true}}
---
title: 609.3 (1) An effect does as much as it can
players:
  Alice: {hand: [Mind Rot, Tome Scour], mana: BBBU}
  Bob: {hand: [Forest], library: [2 Island], filler: none}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 0, graveyard: 1}}
  - {cast: Tome Scour, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {library: 0, graveyard: 3, lost: false}}

title: Past Norn's Annex, one attacker is paid for with white mana and another with life
players:
  Alice: {battlefield: [Plains, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Norn's Annex]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - expect: {Alice: {life: 18, tapped: {Plains: 1}}}
---
title: At 1 life and with no white mana, Norn's Annex can't be paid
players:
  Alice: {battlefield: [Forest, Grizzly Bears], life: 1}
  Bob: {battlefield: [Norn's Annex]}
script:
  - {attack: [Grizzly Bears], refused: "508.1h"}
---
title: A creature that must attack need not pay for Norn's Annex
players:
  Alice: {battlefield: [Plains, Juggernaut]}
  Bob: {battlefield: [Norn's Annex]}
script:
  - go_to: main2
  - expect: {Alice: {life: 20, tapped: 0}, Bob: {life: 20}}
---
title: Each Exalted Dragon needs a land of its own to be sacrificed
players:
  Alice: {battlefield: [Plains, 2 Exalted Dragon]}
  Bob: {}
script:
  - {attack: [Exalted Dragon, Exalted Dragon], refused: "508.1h"}
  - attack: [Exalted Dragon]
  - expect: {Alice: {graveyard: {Plains: 1}}}
---
title: While Archangel of Tithes attacks, each blocker costs one mana
players:
  Alice: {battlefield: [Archangel of Tithes, Hill Giant]}
  Bob: {battlefield: [Forest, Grizzly Bears, Craw Wurm]}
script:
  - attack: [Archangel of Tithes, Hill Giant]
  - {block: {Grizzly Bears: Hill Giant, Craw Wurm: Hill Giant}, refused: "509.1d"}
  - block: {Craw Wurm: Hill Giant}
  - expect: {Bob: {tapped: {Forest: 1}}}
---
title: A creature need not pay in order to block as it is required to
players:
  Alice: {battlefield: [Archangel of Tithes, Prized Unicorn]}
  Bob: {battlefield: [Forest, Craw Wurm]}
script:
  - attack: [Archangel of Tithes, Prized Unicorn]
  - go_to: main2
  - expect: {Bob: {life: 15, tapped: 0}}
---
title: Nils charges for each attacker by its own counters
players:
  Alice:
    battlefield: [3 Forest, {card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant]
  Bob: {battlefield: ["Nils, Discipline Enforcer"]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - expect: {Alice: {tapped: {Forest: 2}}}
---
title: 508.1k A creature that is lost in paying for its attack never attacks
players:
  Alice: {battlefield: [{card: Control Magic, attached_to: Floodtide Serpent},
    "Alora, Merry Thief"]}
  Bob: {battlefield: [Floodtide Serpent]}
script:
  - go_to: {turn: 3, step: main1}
  - attack: [Floodtide Serpent]
  - expect: {stack: 0, Floodtide Serpent: {controller: Bob}}

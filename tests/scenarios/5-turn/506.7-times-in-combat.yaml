title: Before attackers are declared ends with that step's beginning, though nothing attacks
cards:
  - {name: Early Word, cost: "{0}", type: Instant, text: "Cast this spell only before attackers are declared.\nYou gain 1 life."}
players:
  Alice: {hand: [Early Word]}
  Bob: {}
script:
  - go_to: begin_combat
  - {cast: Early Word, dry_run: true}
  - go_to: attackers
  - {cast: Early Word, refused: true}
---
title: Before blockers are declared ends with that step's beginning, for abilities too
cards:
  - {name: Quick Word, cost: "{0}", type: Instant, text: "Cast this spell only before blockers are declared.\nYou gain 1 life."}
  - {name: Late Word, cost: "{0}", type: Instant, text: "Cast this spell only during combat after blockers are declared.\nYou gain 1 life."}
  - {name: Signal Horn, cost: "{0}", type: Artifact, text: "{0}: You gain 1 life. Activate only before blockers are declared."}
players:
  Alice: {battlefield: [Grizzly Bears, Signal Horn], hand: [Quick Word, Late Word]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - {cast: Quick Word, dry_run: true}
  - {activate: Signal Horn, dry_run: true}
  - {cast: Late Word, refused: true}
  - go_to: blockers
  - {cast: Quick Word, refused: true}
  - {activate: Signal Horn, refused: true}
  - {cast: Late Word, dry_run: true}
---
title: A second combat will do only for a spell that says during combat
cards:
  - {name: Rally, cost: "{0}", type: Sorcery, text: "Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase."}
  - {name: Quick Word, cost: "{0}", type: Instant, text: "Cast this spell only before blockers are declared.\nYou gain 1 life."}
  - {name: Field Word, cost: "{0}", type: Instant, text: "Cast this spell only during combat before blockers are declared.\nYou gain 1 life."}
  - {name: Last Word Said, cost: "{0}", type: Instant, text: "Cast this spell only before the combat damage step.\nYou gain 1 life."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Rally, Quick Word, Field Word, Last Word Said]}
  Bob: {}
script:
  - go_to: main2
  - cast: Rally
  - resolve: all
  - attack: [Grizzly Bears]
  - {cast: Field Word, dry_run: true}
  - {cast: Quick Word, refused: true}
  - {cast: Last Word Said, refused: true}
---
title: With no attackers, it is too late for before damage and never after blockers
cards:
  - {name: Late Word, cost: "{0}", type: Instant, text: "Cast this spell only during combat after blockers are declared.\nYou gain 1 life."}
  - {name: Last Word Said, cost: "{0}", type: Instant, text: "Cast this spell only before the combat damage step.\nYou gain 1 life."}
players:
  Alice: {hand: [Last Word Said, Late Word]}
  Bob: {}
script:
  - go_to: attackers
  - {cast: Last Word Said, dry_run: true}
  - go_to: blockers
  - expect: {step: end_combat}
  - {cast: Last Word Said, refused: true}
  - {cast: Late Word, refused: true}
---
title: With combat skipped, before attackers ends with the first main phase
cards:
  - {name: Early Word, cost: "{0}", type: Instant, text: "Cast this spell only before attackers are declared.\nYou gain 1 life."}
  - {name: Truce, cost: "{0}", type: Instant, text: "Target player skips their next combat phase."}
players:
  Alice: {hand: [Truce, Early Word]}
  Bob: {}
script:
  - {cast: Truce, targets: [Alice]}
  - resolve: all
  - {cast: Early Word, dry_run: true}
  - go_to: begin_combat
  - expect: {step: main2}
  - {cast: Early Word, refused: true}
---
title: The first-strike step is a combat damage step
cards:
  - {name: Last Word Said, cost: "{0}", type: Instant, text: "Cast this spell only before the combat damage step.\nYou gain 1 life."}
players:
  Alice: {battlefield: [White Knight], hand: [Last Word Said]}
  Bob: {}
script:
  - attack: [White Knight]
  - go_to: first_strike
  - {cast: Last Word Said, refused: true}
---
title: The active player has priority first in each step of combat
players:
  Alice: {battlefield: [White Knight, Grizzly Bears]}
  Bob: {}
script:
  - go_to: begin_combat
  - expect: {priority: Alice}
  - attack: [White Knight, Grizzly Bears]
  - expect: {step: attackers, priority: Alice}
  - go_to: blockers
  - expect: {step: blockers, priority: Alice}
  - go_to: first_strike
  - expect: {priority: Alice, Bob: {life: 18}}
  - go_to: combat_damage
  - expect: {priority: Alice, Bob: {life: 16}}
  - go_to: end_combat
  - expect: {turn: 1}
---
title: Until end of combat outlasts the triggers at end of combat
cards:
  - {name: Battle Fury, cost: "{0}", type: Instant, text: "Target creature gets +2/+2 until end of combat."}
  - {name: Last Call, cost: "{0}", type: Artifact, text: "At end of combat, you gain 1 life."}
players:
  Alice: {battlefield: [Grizzly Bears, Last Call], hand: [Battle Fury]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - {cast: Battle Fury, targets: [Grizzly Bears]}
  - go_to: end_combat
  - expect: {stack: [Last Call]}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 4/4}}
  - go_to: main2
  - expect: {Grizzly Bears: {pt: 2/2}}

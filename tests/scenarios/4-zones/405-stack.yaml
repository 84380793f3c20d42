title: The last thing stacked resolves first, and an ability leaves its source where it is
cards:
  - {name: Ponder Long, cost: "{0}", type: Sorcery, text: "You gain 1 life."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [Prodigal Sorcerer], hand: [Ponder Long]}
  Bob: {hand: [Sip]}
script:
  - cast: Ponder Long
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {cast: Sip, by: Bob}
  - expect: {stack: [Sip, Prodigal Sorcerer, Ponder Long], Alice: {hand: 0, battlefield: 1}}
  - resolve: 1
  - expect: {Bob: {life: 21}, stack: 2}
---
title: What is stacked at once goes by turn order from the active player
cards:
  - {name: Dawn Chime, cost: "{0}", type: Artifact, text: "At the beginning of each upkeep, you gain 1 life."}
players:
  Alice: {battlefield: [{card: Dawn Chime, as: first}]}
  Bob: {battlefield: [{card: Dawn Chime, as: second}]}
  Carol: {battlefield: [{card: Dawn Chime, as: third}]}
script:
  - go_to: {turn: 2, step: upkeep}
  - resolve: 1
  - expect: {Alice: {life: 21}, Carol: {life: 20}}
  - resolve: 1
  - expect: {Carol: {life: 21}, Bob: {life: 20}}
---
title: An ability keeps its controller when its source is taken, and has no color
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
players:
  Alice: {battlefield: [Soul Warden, Prodigal Pyromancer], hand: [Memnite]}
  Bob: {hand: [Steal, Blue Elemental Blast], mana: U}
script:
  - cast: Memnite
  - resolve: 1
  - {cast: Steal, targets: [Soul Warden], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 21}, Bob: {life: 20}}
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - {cast: Blue Elemental Blast, targets: [Prodigal Pyromancer], by: Bob, modes: [1], refused: true}
---
title: Effects, static abilities and state-based actions use no stack
players:
  Alice: {hand: [Night of Souls' Betrayal], mana: BBBB}
  Bob: {battlefield: [Memnite, Hill Giant]}
script:
  - cast: Night of Souls' Betrayal
  - resolve: 1
  - expect: {stack: 0, Hill Giant: {pt: 2/2}, Bob: {graveyard: 1}}
---
title: A mana ability does all that it does at once, and its player keeps priority
players:
  Alice: {}
  Bob: {battlefield: [Ancient Tomb]}
script:
  - {activate: Ancient Tomb, by: Bob}
  - expect: {stack: 0, priority: Bob, Bob: {mana: CC, life: 18}}
---
title: Turning a morph face up uses no stack
players:
  Alice: {battlefield: [{card: Branchsnap Lorian, face_down: true}, Forest]}
  Bob: {}
script:
  - special: Branchsnap Lorian
  - expect: {stack: 0, Branchsnap Lorian: {pt: 4/1}}
---
title: The turn's draw is made before anyone has priority
players:
  Alice: {}
  Bob: {}
script:
  - go_to: {turn: 2, step: draw}
  - expect: {stack: 0, Bob: {hand: 1}}

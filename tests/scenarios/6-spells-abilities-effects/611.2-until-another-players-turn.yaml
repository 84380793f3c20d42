title: An effect that lasts until another player's next turn ends as that turn begins
cards:
  - {name: Stupor Spell, cost: "{0}", type: Sorcery,
     text: "Choose target opponent. Until that player's next turn, creatures that player controls get -1/-0."}
players:
  Alice: {hand: [Stupor Spell]}
  Bob: {}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - {cast: Stupor Spell, targets: [Carol]}
  - go_to: {turn: 2, step: end}
  - expect: {Grizzly Bears: {pt: 1/2}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: A Heartwood is red and green, loyalty can be measured, and opponents attacked are counted
cards:
  - {name: Grove Call, cost: "{0}", type: Sorcery,
     text: "Create a Heartwood token. You gain life equal to target planeswalker's loyalty. Draw a card for each opponent you attacked this turn."}
players:
  Alice: {battlefield: [Jace Beleren, 2 Grizzly Bears], hand: [Grove Call]}
  Bob: {}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob}
  - go_to: main2
  - {cast: Grove Call, targets: [Jace Beleren]}
  - resolve: all
  - expect: {Alice: {life: 23, hand: 1}, Heartwood: {colors: RG, could_produce: RG}}

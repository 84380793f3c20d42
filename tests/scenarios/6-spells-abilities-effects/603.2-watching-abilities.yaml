title: 605.1a A mana ability of a creature is an ability of it
players:
  Alice: {battlefield: [{card: "Elrond, Moon-Reader"}, Llanowar Elves, Forest], hand: [Runeclaw Bear]}
  Bob: {}
script:
  - cast: Runeclaw Bear
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: 603.2 A land's ability is no creature's
players:
  Alice: {battlefield: [{card: "Elrond, Moon-Reader"}, 2 Forest], hand: [Runeclaw Bear]}
  Bob: {}
script:
  - cast: Runeclaw Bear
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: 603.12 A player may draw once a creature has regenerated
players:
  Alice: {battlefield: [Soldevi Sentry, 2 Mountain], hand: [Shock]}
  Bob: {}
script:
  - {activate: Soldevi Sentry, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 0}}
  - {cast: Shock, targets: [Soldevi Sentry]}
  - resolve: all
  - expect: {Bob: {hand: 1}, Soldevi Sentry: {tapped: true}}
---
title: 113.7 A creature is targeted by a named land's ability
players:
  Alice: {battlefield: [Skophos Maze-Warden, Labyrinth of Skophos, 4 Mountain, Runeclaw Bear]}
  Bob: {}
script:
  - attack: [Runeclaw Bear]
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Alice: {graveyard: 1}}
---
title: 602.2b An opponent must have two more cards in hand
players:
  Alice: {battlefield: [Keeper of the Mind, Island], hand: [Shock]}
  Bob: {hand: [2 Opt]}
  Carol: {hand: [3 Opt]}
script:
  - {activate: Keeper of the Mind, targets: [Bob], refused: 601.2c}
  - {activate: Keeper of the Mind, targets: [Carol]}
  - resolve: all
  - expect: {Alice: {hand: 2}}

title: Rad counters mill, and nonland cards cost life and counters
players:
  Alice: {battlefield: [Glowing One]}
  Bob: {library: [Forest, Shock, Forest, Opt, Forest]}
script:
  - attack: [Glowing One]
  - go_to: {turn: 2, step: begin_combat}
  - expect: {Bob: {life: 16, graveyard: 4, counters: {rad: 2}}, cites: ["728.1"]}
---
title: Life from radiation is gained, and other life is still lost
start: upkeep
players:
  Alice: {battlefield: ["Strong, the Brutish Thespian"], counters: {rad: 2}, library: [Shock, Opt]}
  Bob: {battlefield: [Swamp], hand: [Bump in the Night]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Alice: {life: 22}}
  - {cast: Bump in the Night, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 19}}

title: A warped card is cast from exile on a later turn, for its full cost, and stays
players:
  Alice: {battlefield: [9 Wastes], hand: [Bygone Colossus]}
  Bob: {}
script:
  - {cast: Bygone Colossus, with: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {exile: 1}}
  - go_to: {turn: 3, step: main1}
  - {cast: Bygone Colossus, with: warp, refused: true}
  - cast: Bygone Colossus
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - expect: {Alice: {battlefield: {Bygone Colossus: 1}, tapped: 9}}
---
title: A warped creature also gets haste
players:
  Alice: {battlefield: [3 Wastes, Mountain], hand: [Bygone Colossus, Full Bore]}
  Bob: {}
script:
  - {cast: Bygone Colossus, with: warp}
  - resolve: all
  - {cast: Full Bore, targets: [Bygone Colossus]}
  - resolve: all
  - expect: {Bygone Colossus: {has: haste, pt: 12/11}}
---
title: A warped spell makes it a void turn
players:
  Alice: {battlefield: [3 Wastes, Swamp], hand: [Bygone Colossus, Tragic Trajectory]}
  Bob: {}
script:
  - {cast: Bygone Colossus, with: warp}
  - resolve: all
  - {cast: Tragic Trajectory, targets: [Bygone Colossus]}
  - resolve: all
  - expect: {Alice: {graveyard: 2}}
---
title: A card is warped only if warp exiled it
players:
  Alice: {battlefield: [5 Forest], hand: [Germinating Wurm, Close Encounter], exile: [Craw Wurm]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Close Encounter, targets: [Bob's Craw Wurm], refused: true}
  - {cast: Germinating Wurm, with: warp}
  - resolve: all
  - go_to: end
  - resolve: all
  - {cast: Close Encounter, targets: [Bob's Craw Wurm]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}

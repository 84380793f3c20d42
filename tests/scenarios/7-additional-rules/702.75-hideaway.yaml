title: A hidden card is linked to the creature's other ability
players:
  Alice:
    battlefield: [Wastes, Island, Mountain]
    hand: [Watcher for Tomorrow, Shock]
    library: [Forest, {card: Craw Wurm, as: wurm}]
  Bob: {}
script:
  - cast: Watcher for Tomorrow
  - choose: wurm
  - resolve: all
  - expect: {Alice: {exile: 1, library: 41}}
  - {cast: Shock, targets: [Watcher for Tomorrow]}
  - resolve: all
  - expect: {Alice: {hand: {Craw Wurm: 1}}}
---
title: Whoever controls the permanent may look at the card that it hid
cards:
  - {name: Quick Theft, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
players:
  Alice: {library: [{card: Craw Wurm, as: wurm}], mana: UU, hand: [Watcher for Tomorrow]}
  Bob: {hand: [Quick Theft]}
script:
  - cast: Watcher for Tomorrow
  - choose: wurm
  - resolve: all
  - expect: {wurm: {zone: exile, seen_by: [Alice]}}
  - {cast: Quick Theft, targets: [Watcher for Tomorrow], by: Bob}
  - resolve: all
  - expect: {wurm: {zone: exile, seen_by: [Alice, Bob]}}
---
title: A player who once controlled the permanent may go on looking at its hidden card
players:
  Alice: {battlefield: [Plains], hand: [Mosswort Bridge, Demystify], library: [Hill Giant]}
  Bob: {battlefield: [4 Island], hand: [Annex]}
  Carol: {}
script:
  - play: Mosswort Bridge
  - resolve: all
  - choose: Hill Giant
  - go_to: {turn: 2, step: main1}
  - {cast: Annex, by: Bob, targets: [Mosswort Bridge]}
  - resolve: all
  - {cast: Demystify, targets: [Annex]}
  - resolve: all
  - expect: {Hill Giant: {zone: exile, seen_by: [Alice, Bob]}}

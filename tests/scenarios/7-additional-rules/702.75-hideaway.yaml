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

title: Enchant limits both the target and what the Aura stays on
cards:
  - {name: Own Collar, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature you control"}
  - {name: Quick Theft, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
players:
  Alice: {battlefield: [Grizzly Bears, Forest], hand: [Own Collar]}
  Bob: {battlefield: [Hill Giant], hand: [Quick Theft]}
script:
  - {cast: Own Collar, targets: [Hill Giant], refused: true}
  - {cast: Own Collar, targets: [Forest], refused: true}
  - {cast: Own Collar, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Quick Theft, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Own Collar: {zone: graveyard}}
---
title: An Aura that enchants a player targets no permanent
cards:
  - {name: Small Curse, cost: "{0}", type: Enchantment — Aura Curse,
     text: "Enchant player\nAt the beginning of enchanted player's upkeep, that player loses 1 life."}
players:
  Alice: {hand: [Small Curse]}
  Bob: {battlefield: [Grizzly Bears, Jace Beleren]}
script:
  - {cast: Small Curse, targets: [Grizzly Bears], refused: true}
  - {cast: Small Curse, targets: [Jace Beleren], refused: true}
  - {cast: Small Curse, targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: draw}
  - expect: {Bob: {life: 19}}
---
title: An Aura with two enchant abilities needs a host that fits both
cards:
  - {name: Rivet, cost: "{0}", type: Enchantment — Aura, text: "Enchant artifact\nEnchant creature"}
players:
  Alice: {battlefield: [Sol Ring, Grizzly Bears, Mutavault, Mishra's Factory], hand: [Rivet]}
  Bob: {}
script:
  - {cast: Rivet, targets: [Sol Ring], refused: true}
  - {cast: Rivet, targets: [Grizzly Bears], refused: true}
  - {activate: Mishra's Factory, ability: "{1}"}
  - resolve: all
  - {cast: Rivet, targets: [Mishra's Factory]}
  - resolve: all
  - expect: {Rivet: {attached_to: Mishra's Factory}}

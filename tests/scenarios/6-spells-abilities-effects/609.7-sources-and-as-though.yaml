title: 609.4 A spell cast as though it had flash does not have flash
start: upkeep
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Flash Tax, cost: "{0}", type: Enchantment,
     text: "Whenever you cast a spell with flash, you gain 1 life."}
players:
  Alice: {battlefield: [Vedalken Orrery, Flash Tax], hand: [Ox]}
  Bob: {}
script:
  - cast: Ox
  - expect: {stack: [Ox]}
---
title: 609.4b Mana spent as though it were another color is still its own color
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Chromatic Orrery], hand: [Radiant Flames], mana: GGG}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Radiant Flames, pay: []}
  - resolve: all
  - expect: {Ox: {damage: 1}}
---
title: 609.7b A shield passes over a source that has changed color, and waits
cards:
  - {name: Whiten, cost: "{0}", type: Instant,
     text: "Target permanent becomes white until end of turn."}
  - {name: Redden, cost: "{0}", type: Instant,
     text: "Target permanent becomes red until end of turn."}
  - {name: Stinger, cost: "{R}", type: Creature — Insect, pt: "1/1",
     text: "{0}: This creature deals 1 damage to any target."}
players:
  Alice: {battlefield: ["Circle of Protection: Red"], mana: C}
  Bob: {battlefield: [Stinger], hand: [Whiten, Redden]}
script:
  - {activate: "Circle of Protection: Red"}
  - choose: Stinger
  - resolve: all
  - {cast: Whiten, by: Bob, targets: [Stinger]}
  - resolve: all
  - {activate: Stinger, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 19}}
  - {cast: Redden, by: Bob, targets: [Stinger]}
  - resolve: all
  - {activate: Stinger, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 19}}
---
title: 609.7b A shield that prevents nothing is not used up
cards:
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Stinger, cost: "{R}", type: Creature — Insect, pt: "1/1",
     text: "{0}: This creature deals 1 damage to any target."}
players:
  Alice: {battlefield: ["Circle of Protection: Red"], mana: C}
  Bob: {battlefield: [Stinger, Leyline of Punishment], hand: [Slay]}
script:
  - {activate: "Circle of Protection: Red"}
  - choose: Stinger
  - resolve: all
  - {activate: Stinger, by: Bob, targets: [Alice]}
  - resolve: all
  - {cast: Slay, by: Bob, targets: [Leyline of Punishment]}
  - resolve: all
  - {activate: Stinger, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 19}}
---
title: 609.7a A chosen permanent spell is still the source once it has resolved
cards:
  - {name: Stinger, cost: "{R}", type: Creature — Insect, pt: "1/1",
     text: "{0}: This creature deals 1 damage to any target."}
players:
  Alice: {hand: [Stinger], mana: R}
  Bob: {battlefield: ["Circle of Protection: Red"], mana: C}
script:
  - cast: Stinger
  - {activate: "Circle of Protection: Red", by: Bob}
  - {choose: Stinger, by: Bob}
  - resolve: all
  - {activate: Stinger, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 20}}
---
title: 609.7c A static effect on red sources covers permanents, spells and discarded cards
cards:
  - {name: Stinger, cost: "{R}", type: Creature — Insect, pt: "1/1",
     text: "{0}: This creature deals 1 damage to any target."}
players:
  Alice: {battlefield: [Sphere of Law]}
  Bob: {battlefield: [Stinger], hand: [Shock, Twinshot Sniper], mana: RRR}
script:
  - {activate: Stinger, by: Bob, targets: [Alice]}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {activate: Twinshot Sniper, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 20}}

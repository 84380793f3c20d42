title: 610.4 What is held out misses the untap step, and phases in at once when its holder leaves
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {hand: [Oubliette, Slay], mana: BBB}
  Bob: {battlefield: [Ox, {card: Bonesplitter, attached_to: Ox}]}
script:
  - cast: Oubliette
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {battlefield: 0}}
  - {cast: Slay, targets: [Oubliette]}
  - resolve: 1
  - expect: {stack: 0, Ox: {pt: 4/4, tapped: true}, Bonesplitter: {tapped: false}}
---
title: 610.4b An activated ability phases nothing out if its source has left
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Blink, cost: "{0}", type: Instant,
     text: "Exile target permanent, then return it to the battlefield under its owner's control."}
  - {name: Limbo Gate, cost: "{0}", type: Artifact,
     text: "{0}: Target creature phases out until this artifact leaves the battlefield."}
players:
  Alice: {battlefield: [Limbo Gate], hand: [Blink]}
  Bob: {battlefield: [Ox]}
script:
  - {activate: Limbo Gate, targets: [Ox]}
  - {cast: Blink, targets: [Limbo Gate]}
  - resolve: all
  - expect: {Bob: {battlefield: 1}}
---
title: 610.4c A triggered ability phases nothing out if its source has left
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {hand: [Oubliette, Slay], mana: BBB}
  Bob: {battlefield: [Ox]}
script:
  - cast: Oubliette
  - resolve: 1
  - {cast: Slay, targets: [Oubliette]}
  - resolve: all
  - expect: {Ox: {tapped: false}}
---
title: 610.4d What two holders release phases in together
cards:
  - {name: Sweep, cost: "{0}", type: Instant,
     text: "Destroy all nonland permanents."}
  - {name: Limbo Gate, cost: "{0}", type: Artifact,
     text: "{0}: Target creature phases out until this artifact leaves the battlefield."}
  - {name: Limbo Watcher, cost: "{0}", type: Creature — Spirit, pt: "1/1",
     text: "Whenever another creature phases in, you gain 1 life."}
players:
  Alice: {battlefield: [{card: Limbo Gate, as: East}, {card: Limbo Gate, as: West}, {card: Limbo Watcher, as: One}, {card: Limbo Watcher, as: Two}], hand: [Sweep]}
  Bob: {}
script:
  - {activate: East, targets: [One]}
  - {activate: West, targets: [Two]}
  - resolve: all
  - cast: Sweep
  - resolve: all
  - expect: {Alice: {life: 22, battlefield: 2}}

title: A bare type is a permanent, and "card" and "spell" say where else to look
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Census, cost: "{0}", type: Instant, text: "You gain 1 life for each Beast."}
  - {name: Raise, cost: "{0}", type: Instant, text: "Return target Beast card from your graveyard to your hand."}
  - {name: Scorn, cost: "{0}", type: Instant, text: "Counter target Beast spell."}
  - {name: Cull, cost: "{0}", type: Instant, text: "Exile target Beast."}
players:
  Alice: {battlefield: [{card: Cub, as: standing}], hand: [{card: Cub, as: held}, Census, Raise, Scorn, Cull], graveyard: [{card: Cub, as: buried}]}
  Bob: {}
script:
  - cast: held
  - cast: Census
  - resolve: 1
  - expect: {Alice: {life: 21}}
  - {cast: Cull, targets: [held], refused: true}
  - {cast: Cull, targets: [buried], refused: true}
  - {cast: Cull, targets: [standing], dry_run: true}
  - {cast: Raise, targets: [standing], refused: true}
  - {cast: Raise, targets: [buried], dry_run: true}
  - {cast: Scorn, targets: [standing], refused: true}
  - {cast: Scorn, targets: [held], dry_run: true}
---
title: A source may be in any zone
cards:
  - {name: Ember, cost: "{R}", type: Creature — Elemental, pt: 1/1, text: "{0}, Discard this card: It deals 1 damage to any target."}
  - {name: Forge, cost: "{0}", type: Enchantment, text: "If a red source would deal damage to a player, it deals double that damage to that player instead."}
players:
  Alice: {battlefield: [Forge], hand: [Ember]}
  Bob: {}
script:
  - {activate: Ember, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: A copy takes characteristics, and not status or controller
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
players:
  Alice: {hand: [Clone], mana: UUUU}
  Bob: {battlefield: [{card: Ox, tapped: true, counters: {+1/+1: 1}}]}
script:
  - cast: Clone
  - resolve: all
  - expect: {Alice's Ox: {pt: 4/4, tapped: false, is: Ox}}
---
title: A mana ability is controlled by whoever activates it
cards:
  - {name: Spring, type: Land, text: "{T}: Add {G}. You gain 1 life."}
players:
  Alice: {battlefield: [{card: Spring, owner: Bob}]}
  Bob: {}
script:
  - activate: Spring
  - expect: {Alice: {mana: G, life: 21}, Bob: {mana: "", life: 20}}
---
title: A trigger belongs to whoever controlled its source when it triggered
cards:
  - {name: Idol, cost: "{0}", type: Artifact, text: "Whenever this artifact becomes tapped, you gain 2 life."}
  - {name: Seize, cost: "{0}", type: Instant, text: "Tap target artifact. Gain control of it."}
players:
  Alice: {hand: [Seize]}
  Bob: {battlefield: [Idol]}
script:
  - {cast: Seize, targets: [Idol]}
  - resolve: all
  - expect: {Idol: {controller: Alice}, Alice: {life: 20}, Bob: {life: 22}}
---
title: "\"You\" follows control in a static ability, and stays with the activator on the stack"
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
  - {name: Banner, cost: "{0}", type: Artifact, text: "Creatures you control get +1/+1.\n{0}: You gain 2 life."}
players:
  Alice: {battlefield: [Banner, Cub]}
  Bob: {battlefield: [Ox], hand: [Steal]}
script:
  - activate: Banner
  - {cast: Steal, by: Bob, targets: [Banner]}
  - resolve: all
  - expect: {Cub: {pt: 2/2}, Ox: {pt: 5/5}, Alice: {life: 22}, Bob: {life: 20}}

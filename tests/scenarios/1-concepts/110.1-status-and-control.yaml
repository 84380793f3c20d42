title: Permanent cards and spells are those of a permanent type
cards:
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Recover, cost: "{0}", type: Instant, text: "Return target permanent card from your graveyard to your hand."}
  - {name: Scorn, cost: "{0}", type: Instant, text: "Counter target permanent spell."}
  - {name: Lore, cost: "{0}", type: Kindred Instant — Elf, text: "You gain 1 life."}
  - {name: Rite, cost: "{0}", type: Kindred Enchantment — Elf}
players:
  Alice: {hand: [Recover, Scorn, Slay, Relic, Mend], graveyard: [Forest, Lore, Rite, Invasion of Zendikar]}
  Bob: {}
script:
  - {cast: Recover, targets: [Lore], refused: true}
  - {cast: Recover, targets: [Rite], dry_run: true}
  - {cast: Recover, targets: [Forest], dry_run: true}
  - {cast: Recover, targets: [Invasion of Zendikar], dry_run: true}
  - {cast: Slay, targets: [Forest], refused: true}
  - cast: Relic
  - cast: Mend
  - {cast: Scorn, targets: [Mend], refused: true}
  - {cast: Scorn, targets: [Relic], dry_run: true}
  - {cast: Slay, targets: [Relic], refused: true}
---
title: A card enters under the control of the player who is told to put it there
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Put target creature card from a graveyard onto the battlefield."}
  - {name: Bidding, cost: "{0}", type: Sorcery, text: "Each player puts a creature card from their hand onto the battlefield."}
players:
  Alice: {hand: [Raise, Bidding]}
  Bob: {hand: [Ox], graveyard: [Cub]}
script:
  - {cast: Raise, targets: [Cub]}
  - resolve: all
  - cast: Bidding
  - resolve: all
  - expect: {Cub: {controller: Alice}, Ox: {controller: Bob}}
---
title: A permanent from a taken spell goes back to its caster when the taker leaves
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Snatch, cost: "{0}", type: Instant, text: "Gain control of target creature spell."}
players:
  Alice: {hand: [Cub, Zap]}
  Bob: {hand: [Snatch], life: 2}
  Carol: {}
script:
  - cast: Cub
  - {cast: Snatch, by: Bob, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {controller: Bob}}
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Cub: {controller: Alice}}
---
title: "A permanent enters as printed: untapped, unflipped and face up"
cards:
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [{card: Exalted Angel, face_down: true, tapped: true, as: angel}, {card: Tomoya the Revealer, as: monk}], hand: [2 Blink]}
  Bob: {}
script:
  - expect: {angel: {pt: 2/2, tapped: true}, monk: {is: flipped}}
  - {cast: Blink, targets: [angel]}
  - {cast: Blink, targets: [monk]}
  - resolve: all
  - expect: {angel: {pt: 4/5, tapped: false, is_not: face down}, monk: {pt: 1/2, is_not: flipped}}
---
title: An instant or a kindred sorcery that would enter the battlefield stays where it is
cards:
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Gate, cost: "{0}", type: Sorcery, text: "Put the top three cards of your library onto the battlefield."}
  - {name: Lore, cost: "{0}", type: Kindred Sorcery — Elf, text: "You gain 1 life."}
  - {name: Rite, cost: "{0}", type: Kindred Enchantment — Elf}
players:
  Alice: {hand: [Gate], library: [Mend, Lore, Rite]}
  Bob: {}
script:
  - cast: Gate
  - resolve: all
  - expect: {Alice: {battlefield: 1, library: {Mend: 1, Lore: 1}}}
---
title: A permanent with no permanent type stays, and is still a permanent
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Unmake, cost: "{0}", type: Instant, text: "Target creature isn't a creature until end of turn."}
players:
  Alice: {battlefield: [Cub], hand: [Unmake, Slay]}
  Bob: {}
script:
  - {cast: Unmake, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {is_not: creature}}
  - {cast: Slay, targets: [Cub]}
  - resolve: all
  - expect: {Alice: {graveyard: {Cub: 1}}}
---
title: A card that has left the battlefield is not tapped, nor an exiled one a face-down permanent
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Census, cost: "{0}", type: Instant, text: "You gain 1 life for each face-down creature."}
players:
  Alice: {battlefield: [{card: Cub, tapped: true}], hand: [Slay, Census], exile: [{card: Ox, face_down: true}]}
  Bob: {}
script:
  - {cast: Slay, targets: [Cub]}
  - cast: Census
  - resolve: all
  - expect: {Cub: {zone: graveyard, tapped: false}, Alice: {life: 20}}

title: In another's turn a player may cast instants and activate abilities, and nothing slower
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards."}
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Pinger, cost: "{0}", type: Creature — Wizard, pt: 1/1, text: "{0}: This creature deals 1 damage to any target."}
players:
  Alice: {}
  Bob: {battlefield: [Pinger], hand: [Mend, Study, Cub]}
script:
  - {cast: Study, by: Bob, refused: true}
  - {cast: Cub, by: Bob, refused: true}
  - {cast: Mend, by: Bob}
  - {activate: Pinger, by: Bob, targets: [Alice]}
  - expect: {stack: 2}
---
title: What triggers during a resolution waits for its end
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: "Draw two cards."}
  - {name: Idol, cost: "{0}", type: Enchantment, text: "Whenever you draw a card, you gain 1 life for each card in your hand."}
players:
  Alice: {battlefield: [Idol], hand: [Study]}
  Bob: {}
script:
  - cast: Study
  - resolve: 1
  - expect: {stack: 2, Alice: {life: 20}}
  - resolve: all
  - expect: {Alice: {life: 24}}
---
title: The active player gets priority after the step's draw and triggers, and never in the untap step
cards:
  - {name: Idol, cost: "{0}", type: Artifact, text: "Whenever this artifact becomes untapped, you gain 1 life.\nAt the beginning of your draw step, you gain 2 life."}
players:
  Alice: {}
  Bob: {battlefield: [{card: Idol, tapped: true}]}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {step: upkeep, priority: Bob, stack: 1}
  - go_to: draw
  - expect: {priority: Bob, stack: 1, Bob: {hand: 1, life: 21}}
---
title: Nobody gets priority in a resolution, so nothing dies in the middle of one
cards:
  - {name: Sage, cost: "{0}", type: Creature — Elf, pt: "*/*", text: "Sage's power and toughness are each equal to the number of cards in your hand."}
  - {name: Churn, cost: "{0}", type: Instant, text: "Discard your hand, then draw a card."}
  - {name: Purge, cost: "{0}", type: Instant, text: "Discard your hand."}
players:
  Alice: {battlefield: [Sage], hand: [Churn, Forest], library: [Purge]}
  Bob: {}
script:
  - cast: Churn
  - resolve: all
  - expect: {Sage: {pt: 1/1}}
  - cast: Purge
  - expect: {stack: 1, Alice: {battlefield: 0}}
---
title: The caster keeps priority, and the active player gets it after a resolution
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Grow, cost: "{0}", type: Instant, text: "Target creature gets +3/+3 until end of turn."}
players:
  Alice: {hand: [Grow]}
  Bob: {battlefield: [Cub], hand: [Zap, Mend, Forest]}
  Carol: {battlefield: [Ox]}
script:
  - {cast: Grow, targets: [Cub]}
  - expect: {priority: Alice}
  - {cast: Zap, by: Bob, targets: [Cub]}
  - expect: {priority: Bob}
  - resolve: 1
  - expect: {priority: Alice, stack: [Grow], Bob: {graveyard: {Cub: 1}}}
---
title: An action starts the passing of priority again
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Grow, cost: "{0}", type: Instant, text: "Target creature gets +3/+3 until end of turn."}
players:
  Alice: {hand: [2 Mend]}
  Bob: {hand: [Zap]}
  Carol: {hand: [Grow, Mend]}
script:
  - cast: Mend
  - {cast: Mend, by: Carol}
  - {cast: Zap, by: Bob, targets: [Alice]}
  - expect: {stack: [Zap, Carol's Mend, Alice's Mend]}
  - resolve: all
  - expect: {step: main1}
---
title: State-based actions repeat until none applies, and only then do triggers choose targets
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Lord, cost: "{0}", type: Creature — Noble, pt: 1/1, text: "Other creatures get +0/+1.\nWhen this creature dies, you gain 1 life for each creature card in your graveyard."}
  - {name: Wisp, cost: "{0}", type: Creature — Spirit, pt: 1/0}
  - {name: Mourner, cost: "{0}", type: Enchantment, text: "Whenever a Noble dies, return target Spirit card from your graveyard to your hand."}
players:
  Alice: {battlefield: [Lord, Wisp, Mourner], hand: [Zap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Lord]}
  - resolve: 1
  - expect: {stack: 2, Alice: {battlefield: 1}}
  - resolve: all
  - expect: {Alice: {hand: {Wisp: 1}}}

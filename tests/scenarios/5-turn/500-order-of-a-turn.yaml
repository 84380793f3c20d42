title: Each step comes in its turn, with its triggers stacked and the active player to act
cards:
  - {name: Day Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 1 life.\nAt the beginning of your draw step, you gain 2 life.\nAt the beginning of your first main phase, you gain 4 life.\nAt the beginning of combat on your turn, you gain 8 life.\nAt the beginning of your second main phase, you gain 16 life.\nAt the beginning of your end step, you gain 32 life."}
players:
  Alice: {}
  Bob: {battlefield: [{card: Day Bell, tapped: true}]}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: {stack: 1, priority: Bob, Bob: {life: 20, hand: 0, tapped: 0}}
  - go_to: draw
  - expect: {stack: 1, priority: Bob, Bob: {life: 21, hand: 1}}
  - go_to: main1
  - expect: {priority: Bob, Bob: {life: 23}}
  - go_to: begin_combat
  - expect: {Bob: {life: 27}}
  - go_to: main2
  - expect: {Bob: {life: 35}}
  - go_to: end
  - expect: {priority: Bob, Bob: {life: 51}}
  - go_to: upkeep
  - expect: {turn: 3, Bob: {life: 83}}
---
title: A phase goes on when the stack empties
cards:
  - {name: Ponder Long, cost: "{0}", type: Sorcery, text: "You gain 1 life."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {hand: [2 Ponder Long]}
  Bob: {hand: [Sip]}
script:
  - cast: Ponder Long
  - resolve: all
  - {cast: Sip, by: Bob}
  - resolve: all
  - expect: {step: main1, priority: Alice}
  - cast: Ponder Long
---
title: An untap trigger waits for the upkeep, and may go above that step's own
cards:
  - {name: Day Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 1 life.\nAt the beginning of your draw step, you gain 2 life.\nAt the beginning of your first main phase, you gain 4 life.\nAt the beginning of combat on your turn, you gain 8 life.\nAt the beginning of your second main phase, you gain 16 life.\nAt the beginning of your end step, you gain 32 life."}
  - {name: Wake Bell, cost: "{0}", type: Creature — Construct, pt: 1/1, text: "Whenever this creature becomes untapped, you gain 1 life."}
players:
  Alice: {}
  Bob: {battlefield: [{card: Wake Bell, tapped: true}, Day Bell]}
script:
  - go_to: {turn: 2, step: upkeep}
  - {choose: {order: [Day Bell, Wake Bell]}, by: Bob}
  - expect: {stack: [Wake Bell, Day Bell], Bob: {life: 20}}
---
title: An effect that lasts until a step ends as that step begins
cards:
  - {name: Day Might, cost: "{0}", type: Instant, text: "Target creature gets +2/+2 until your next end step."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Day Might]}
  Bob: {}
script:
  - {cast: Day Might, targets: [Grizzly Bears]}
  - go_to: main2
  - expect: {Grizzly Bears: {pt: 4/4}}
  - go_to: end
  - expect: {Grizzly Bears: {pt: 2/2}}
---
title: An added upkeep comes straight after the first, before the draw
cards:
  - {name: Day Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 1 life.\nAt the beginning of your draw step, you gain 2 life.\nAt the beginning of your first main phase, you gain 4 life.\nAt the beginning of combat on your turn, you gain 8 life.\nAt the beginning of your second main phase, you gain 16 life.\nAt the beginning of your end step, you gain 32 life."}
  - {name: Second Dawn, cost: "{0}", type: Instant, text: "You get an additional upkeep step after this step."}
players:
  Alice: {}
  Bob: {battlefield: [Day Bell], hand: [Second Dawn]}
script:
  - go_to: {turn: 2, step: upkeep}
  - resolve: all
  - {cast: Second Dawn, by: Bob}
  - go_to: draw
  - expect: {turn: 2, Bob: {life: 22, hand: 1}}
---
title: A player gets no added step in another's turn
cards:
  - {name: Day Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 1 life.\nAt the beginning of your draw step, you gain 2 life.\nAt the beginning of your first main phase, you gain 4 life.\nAt the beginning of combat on your turn, you gain 8 life.\nAt the beginning of your second main phase, you gain 16 life.\nAt the beginning of your end step, you gain 32 life."}
  - {name: Second Dawn, cost: "{0}", type: Instant, text: "You get an additional upkeep step after this step."}
players:
  Alice: {battlefield: [Day Bell]}
  Bob: {hand: [Second Dawn]}
script:
  - go_to: {turn: 3, step: upkeep}
  - {cast: Second Dawn, by: Bob}
  - resolve: all
  - go_to: main1
  - expect: {Alice: {life: 83}}
---
title: After the upkeep means after the first of the turn
cards:
  - {name: Second Dawn, cost: "{0}", type: Instant, text: "You get an additional upkeep step after this step."}
players:
  Alice: {battlefield: [2 Island], hand: [Reset]}
  Bob: {hand: [Second Dawn]}
script:
  - go_to: {turn: 2, step: upkeep}
  - {cast: Reset, refused: true}
  - {cast: Second Dawn, by: Bob}
  - resolve: all
  - {cast: Reset, refused: true}
  - go_to: draw
  - {cast: Reset, dry_run: true}
---
title: A skipped step has neither its action nor its triggers
cards:
  - {name: Day Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 1 life.\nAt the beginning of your draw step, you gain 2 life.\nAt the beginning of your first main phase, you gain 4 life.\nAt the beginning of combat on your turn, you gain 8 life.\nAt the beginning of your second main phase, you gain 16 life.\nAt the beginning of your end step, you gain 32 life."}
players:
  Alice: {}
  Bob: {battlefield: [Day Bell, Yawgmoth's Bargain]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {life: 21, hand: 0}}
---
title: The main phase after a skipped combat is not the first
cards:
  - {name: Truce, cost: "{0}", type: Instant, text: "Target player skips their next combat phase."}
  - {name: Day Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 1 life.\nAt the beginning of your draw step, you gain 2 life.\nAt the beginning of your first main phase, you gain 4 life.\nAt the beginning of combat on your turn, you gain 8 life.\nAt the beginning of your second main phase, you gain 16 life.\nAt the beginning of your end step, you gain 32 life."}
players:
  Alice: {battlefield: [Day Bell], hand: [Truce]}
  Bob: {}
script:
  - resolve: all
  - {cast: Truce, targets: [Alice]}
  - go_to: end
  - expect: {Alice: {life: 40}}
---
title: A Saga gets its counter in its controller's first main phase alone, before priority
players:
  Alice: {}
  Bob: {battlefield: [{card: History of Benalia, counters: {lore: 1}}]}
script:
  - go_to: {turn: 2, step: draw}
  - expect: {History of Benalia: {counters: {lore: 1}}}
  - go_to: main1
  - expect: {stack: 1, History of Benalia: {counters: {lore: 2}}}
  - go_to: {turn: 3, step: main2}
  - expect: {History of Benalia: {counters: {lore: 2}}}
---
title: A land is played in either main phase, with an empty stack, and uses none
cards:
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {hand: [2 Forest, Sip]}
  Bob: {hand: [Island]}
script:
  - {play: Island, by: Bob, refused: true}
  - cast: Sip
  - {play: Forest, refused: true}
  - go_to: begin_combat
  - {play: Forest, refused: true}
  - go_to: main2
  - play: Forest
  - expect: {stack: 0, priority: Alice, Alice: {battlefield: 1}}
  - {play: Forest, refused: "305.2"}
---
title: What comes during the end step triggers in the next one, but its boost ends this turn
cards:
  - {name: Dusk Sprite, cost: "{0}", type: Creature — Faerie, pt: 1/1, text: "Flash\nAt the beginning of the end step, sacrifice this creature."}
  - {name: Short Loan, cost: "{0}", type: Instant, text: "Target creature gets +2/+2 until end of turn. Destroy it at the beginning of the next end step."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Dusk Sprite, Short Loan]}
  Bob: {}
script:
  - go_to: end
  - cast: Dusk Sprite
  - {cast: Short Loan, targets: [Grizzly Bears]}
  - go_to: {turn: 2, step: main2}
  - expect: {Alice: {battlefield: 2}, Grizzly Bears: {pt: 2/2}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: Only the active player discards, and not before the cleanup step
players:
  Alice: {hand: [9 Forest]}
  Bob: {hand: [9 Island]}
script:
  - go_to: end
  - expect: {Alice: {hand: 9}}
  - go_to: upkeep
  - expect: {Alice: {hand: 7}, Bob: {hand: 9}}
---
title: A trigger in the cleanup step gives priority, and another cleanup follows
cards:
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Echo Page, cost: "{0}", type: Artifact, text: "Whenever you discard a land card, draw a card."}
players:
  Alice: {battlefield: [Echo Page, Grizzly Bears], hand: [8 Forest], library: [Sip]}
  Bob: {}
script:
  - go_to: upkeep
  - choose: Forest
  - choose: Sip
  - expect: {turn: 2, Alice: {hand: {Forest: 7}, graveyard: 2}}

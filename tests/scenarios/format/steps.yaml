title: The others pass until the actor has priority, and nothing resolves
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  Alice: {hand: [2 Zap]}
  Bob: {hand: [Zap]}
script:
  - {cast: Zap, targets: [Bob]}
  - {cast: Zap, targets: [Alice], by: Bob}
  - {cast: Zap, targets: [Bob]}
  - expect: {stack: 3, anyone: {life: 40}}
  - resolve: 2
  - expect: {stack: 1, Alice: {life: 18}, Bob: {life: 18}}
---
title: Resolving an empty stack does nothing
players:
  Alice: {hand: [Forest], mana: G}
  Bob: {}
script:
  - resolve: all
  - resolve: 1
  - expect: {Alice: {mana: G}}
  - {play: Forest, dry_run: true}
---
title: A count of resolutions includes what triggers on the way
cards:
  - {name: Medic, cost: "{0}", type: Creature — Beast, text: "When this creature enters, you gain 3 life.", pt: 1/2}
players:
  Alice: {hand: [Medic]}
  Bob: {}
script:
  - cast: Medic
  - resolve: 1
  - expect: {stack: [Medic], Alice: {life: 20}}
  - resolve: 5
  - expect: {Alice: {life: 23}}
---
title: An ability is picked by place or by text, the basic land type's first
cards:
  - {name: Grove, type: Land — Forest, text: "{T}: Add {U}.\n{T}: You gain 1 life."}
players:
  Alice: {battlefield: [4 Grove]}
  Bob: {}
script:
  - activate: Grove
  - {activate: Grove, ability: 2}
  - {activate: Grove, ability: "{T}: Add {G}"}
  - {activate: Grove, ability: 4, refused: true}
  - {activate: Grove, ability: "{T}: You"}
  - expect: {Alice: {mana: GGU}, stack: 1}
---
title: Keyword and loyalty abilities are picked by their opening
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Cub, Wayfarer's Staff, "Orrin, Ember Herald"], mana: CC}
  Bob: {}
script:
  - {activate: Wayfarer's Staff, ability: Equip, targets: [Cub]}
  - resolve: all
  - {activate: "Orrin, Ember Herald", ability: "-3", targets: [Bob], dry_run: true}
  - {activate: "Orrin, Ember Herald", ability: "+1"}
  - resolve: all
  - expect: {Cub: {pt: 3/3, has: [reach]}, Alice: {battlefield: {Elemental: 1}}}
---
title: The default ability is the first that is legal
cards:
  - {name: Gadget, cost: "{0}", type: Artifact, text: "{5}: Draw a card.\n{T}: You gain 1 life."}
players:
  Alice: {battlefield: [Gadget]}
  Bob: {}
script:
  - activate: Gadget
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: From names the zone
cards:
  - {name: Echo, cost: "{0}", type: Instant, text: "You gain 1 life.\nFlashback {0}"}
players:
  Alice: {hand: [Echo], graveyard: [Echo]}
  Bob: {}
script:
  - {cast: Echo, from: exile, refused: true}
  - {cast: Echo, from: graveyard}
  - resolve: all
  - expect: {Alice: {hand: 1, exile: 1}}
  - cast: Echo
  - resolve: all
  - cast: Echo
  - resolve: all
  - expect: {Alice: {exile: 2, life: 23}}
---
title: With names an optional cost, which is otherwise declined
players:
  Alice: {battlefield: [5 Mountain], hand: [2 Cinder Dart]}
  Bob: {}
script:
  - {cast: Cinder Dart, with: flashback, targets: [Bob], refused: true}
  - {cast: Cinder Dart, targets: [Bob]}
  - {cast: Cinder Dart, with: kicker, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: Targets, modes and X are complete as given
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Study, cost: "{0}", type: Sorcery, text: You draw a card.}
players:
  Alice: {battlefield: [5 Mountain], hand: [Zap, Roadside Ambush, Study]}
  Bob: {}
script:
  - {cast: Zap, targets: [], refused: true}
  - {cast: Zap, targets: [Bob, Alice], refused: true}
  - {cast: Study, targets: [Bob], refused: true}
  - {cast: Study, modes: [1], refused: true}
  - {cast: Study, x: 2, refused: true}
  - {cast: Roadside Ambush, modes: [3], refused: true}
  - {cast: Roadside Ambush, modes: [2], dry_run: true}
---
title: Pay names exactly the sources, and the pool may be spent too
players:
  Alice: {battlefield: [Forest, Island, Mountain], hand: [Thornwall Sentinel], mana: C}
  Bob: {}
script:
  - {cast: Thornwall Sentinel, pay: [Island, Mountain], refused: true}
  - {cast: Thornwall Sentinel, pay: [Forest], refused: true}
  - {cast: Thornwall Sentinel, pay: [Forest, Mountain]}
  - expect: {Alice: {untapped: {Island: 1}, mana: ""}}
---
title: An empty pay taps nothing
players:
  Alice: {battlefield: [Forest], hand: [Mossback Tender]}
  Bob: {}
script:
  - {cast: Mossback Tender, pay: [], refused: true}
  - activate: Forest
  - {cast: Mossback Tender, pay: []}
  - expect: {stack: 1}
---
title: Pay takes life for a Phyrexian symbol
cards:
  - {name: Graft, cost: "{G/P}{G/P}", type: Instant, text: You draw a card.}
players:
  Alice: {battlefield: [2 Forest], hand: [Graft]}
  Bob: {}
script:
  - {cast: Graft, pay: [life, Forest]}
  - expect: {Alice: {life: 18, untapped: 1}}
---
title: Without pay the pool is spent first
players:
  Alice: {battlefield: [3 Forest], hand: [Thornwall Sentinel], mana: UU}
  Bob: {}
script:
  - cast: Thornwall Sentinel
  - expect: {Alice: {mana: "", tapped: 1}}
---
title: Automatic payment takes no prepared answer
players:
  Alice: {battlefield: [2 Crossroads Camp], hand: [Mossback Tender]}
  Bob: {}
script:
  - cast: Mossback Tender
  - choose: blue
  - activate: Crossroads Camp
  - expect: {Alice: {mana: U}}
---
title: Wait resolves one object at a time until the step is legal
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Study, cost: "{0}", type: Sorcery, text: You draw a card.}
  - {name: Medic, cost: "{0}", type: Creature — Beast, text: "When this creature enters, you gain 3 life.", pt: 1/2}
players:
  Alice: {hand: [Medic, Zap, Study]}
  Bob: {}
script:
  - cast: Medic
  - {cast: Zap, targets: [Medic], refused: true}
  - {cast: Zap, targets: [Medic], wait: true}
  - expect: {stack: [Zap, Medic]}
  - {cast: Study, wait: true}
  - expect: {stack: [Study], Alice: {life: 23}}
---
title: A refusal or dry run undoes the passes and uses no answer
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Study, cost: "{0}", type: Sorcery, text: You draw a card.}
players:
  Alice: {hand: [Forest, Zap], mana: G}
  Bob: {hand: [Study, Zap]}
script:
  - {cast: Study, refused: true, by: Bob}
  - {cast: Zap, targets: [Alice], dry_run: true, by: Bob}
  - {cast: Zap, dry_run: true}
  - choose: Bob
  - expect: {Alice: {mana: G}}
  - play: Forest
  - cast: Zap
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: A refusal cites every rule that forbids the step
cards:
  - {name: Pinger, cost: "{0}", type: Creature — Beast, text: "{T}: This creature deals 1 damage to target player.", pt: 1/2}
players:
  Alice: {battlefield: [{card: Pinger, tapped: true, new: true}], hand: [Forest, Thornwall Sentinel], lands_played: 1}
  Bob: {}
script:
  - go_to: end
  - {activate: Pinger, targets: [Bob], refused: "302.6"}
  - {activate: Pinger, targets: [Bob], refused: "107.5"}
  - {play: Forest, refused: "305.2"}
  - {play: Forest, refused: "305.1"}
  - {play: Forest, refused: "305"}
  - {cast: Thornwall Sentinel, refused: "302.1"}
  - {cast: Thornwall Sentinel, refused: "601.2h"}
---
title: A known card that is absent, or lacks the ability, is a refusal
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Cub]}
  Bob: {}
script:
  - {cast: Cinder Dart, refused: true}
  - {activate: Cub, refused: true}
  - {play: Forest, refused: true}
  - {special: Cub, refused: true}
  - {attack: [Slagheap Brute], refused: true}
---
title: Go_to stops with the step's triggers on the stack, and stays if already there
cards:
  - {name: Dawn Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 2 life."}
  - {name: Dusk Bell, cost: "{0}", type: Artifact, text: "At the beginning of your end step, you lose 1 life."}
players:
  Alice: {battlefield: [Dusk Bell, Dawn Bell]}
  Bob: {}
script:
  - go_to: end
  - go_to: end
  - expect: {stack: [Dusk Bell]}
  - go_to: upkeep
  - expect: {stack: 0, Alice: {life: 19}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {stack: [Dawn Bell], Bob: {hand: 1}}
---
title: Go_to a skipped step stops in the next one
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Cub], hand: [Forest]}
  Bob: {}
script:
  - go_to: blockers
  - {play: Forest, refused: true}
  - go_to: main2
  - play: Forest
  - expect: {Bob: {life: 20, hand: 0}}
---
title: Go_to a skipped first-strike step stops after combat damage
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Cub], hand: [Forest]}
  Bob: {}
script:
  - attack: [Cub]
  - go_to: first_strike
  - expect: {Bob: {life: 18}}
  - {play: Forest, refused: true}
---
title: Go_to a later turn's skipped step stops in that turn
players:
  Alice: {}
  Bob: {hand: [Forest]}
script:
  - go_to: {turn: 2, step: combat_damage}
  - {play: Forest, refused: true, by: Bob}
  - go_to: main2
  - {play: Forest, by: Bob}
  - expect: {Alice: {hand: 0}}
---
title: Go_to the skipped first draw stops in the main phase
start: upkeep
players:
  Alice: {hand: [Forest]}
  Bob: {}
script:
  - go_to: draw
  - play: Forest
  - expect: {Alice: {hand: 0}, Bob: {hand: 0}}
---
title: Go_to does nothing once the game is over
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: Zap deals 2 damage to any target.}
players:
  Alice: {hand: [Zap]}
  Bob: {life: 2}
script:
  - {cast: Zap, targets: [Bob]}
  - go_to: {turn: 5, step: end}
  - expect: {winner: Alice, Bob: {lost: true}, Alice: {hand: 0}}
---
title: Attack resolves the stack first, and by defaults to the active player
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Boost, cost: "{0}", type: Instant, text: "Target creature gets +2/+3 until end of turn."}
players:
  Alice: {battlefield: [Ox]}
  Bob: {battlefield: [Cub], hand: [Boost]}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Boost, targets: [Cub], by: Bob}
  - attack: {Cub: Alice}
  - block: {Ox: Cub}
  - go_to: main2
  - expect: {Alice: {graveyard: 1}, Cub: {damage: 3}}
---
title: A refused attack leaves the main phase as it was
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
players:
  Alice: {battlefield: [{card: Cub, new: true}, Ox], hand: [Forest]}
  Bob: {}
script:
  - {attack: [Cub], refused: "302.6"}
  - {attack: [Ox], dry_run: true}
  - play: Forest
  - expect: {Ox: {tapped: false}}
---
title: Several blockers of one name can block
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Titan, cost: "{0}", type: Creature — Giant, pt: 6/6}
players:
  Alice: {battlefield: [Titan]}
  Bob: {battlefield: [2 Cub]}
script:
  - attack: [Titan]
  - block: {Cub: Titan}
  - block: {Cub: Titan}
  - go_to: main2
  - expect: {Titan: {damage: 4}}
---
title: Special takes a special action
cards:
  - {name: Omen, cost: "{3}{U}", type: Sorcery, text: "You gain 4 life.\nPlot {1}"}
players:
  Alice: {battlefield: [3 Island], hand: [Omen]}
  Bob: {}
script:
  - {special: Omen, with: foretell, refused: true}
  - {special: Omen, with: plot}
  - expect: {Alice: {exile: 1, tapped: 1}, stack: 0}
---
title: A name in pay means the oldest source with which the step is legal
players:
  Alice: {battlefield: [Forest, {card: Forest, as: lush}, {card: Creeping Clover, attached_to: lush}], hand: [Fenland Adder]}
  Bob: {}
script:
  - {cast: Fenland Adder, pay: [Forest]}
  - expect: {lush: {tapped: true}, Alice: {untapped: {Forest: 1}}}
---
title: A name in pay is not taken from an opponent
players:
  Alice: {battlefield: [Island], hand: [Mossback Tender]}
  Bob: {battlefield: [Forest]}
script:
  - {cast: Mossback Tender, pay: [Forest], refused: true}
---
title: Targets are in the text's order, though a later one describes an earlier one
players:
  Alice: {hand: [2 Reap], graveyard: [Forest, Island, Shock], mana: GGGG}
  Bob: {battlefield: [2 Walking Corpse]}
script:
  - {cast: Reap, targets: [Forest, Island, Shock, Bob], refused: true}
  - {cast: Reap, targets: [Forest, Island, Bob]}
  - {cast: Reap, targets: [Bob, Shock]}
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Glyph of Delusion names the blocked creature before the Wall
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Wall of Stone, Island], hand: [Glyph of Delusion]}
script:
  - attack: [Hill Giant]
  - {block: {Wall of Stone: Hill Giant}, by: Bob}
  - {cast: Glyph of Delusion, targets: [Hill Giant, Wall of Stone], by: Bob}
  - resolve: all
  - expect: {Hill Giant: {counters: {glyph: 3}}}

title: The defaults are 20 life, a library of 40 Wastes and the first main phase
players:
  Alice: {hand: [Forest]}
  Bob: {}
script:
  - expect: {Alice: {life: 20, library: {Wastes: 40}, mana: "", lost: false}, stack: 0, winner: none}
  - {play: Forest, dry_run: true}
---
title: Life, counters and mana are set
players:
  Alice: {life: 7, counters: {poison: 3, energy: 2}, mana: "{G}{G}{C}"}
  Bob: {}
script:
  - expect: {Alice: {life: 7, counters: {poison: 3}, mana: CGG}, Bob: {counters: {poison: 0}}}
---
title: A library is listed top first and lies on the filler
cards:
  - {name: Study, cost: "{0}", type: Sorcery, text: You draw a card.}
players:
  Alice: {hand: [2 Study], library: [Forest], filler: Island}
  Bob: {filler: none}
script:
  - cast: Study
  - resolve: all
  - expect: {Alice: {hand: {Forest: 1}, library: 40}}
  - cast: Study
  - resolve: all
  - expect: {Alice: {hand: {Island: 1}}, Bob: {library: 0}}
---
title: Every zone is filled, by name, by count or by map
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
players:
  Alice: {battlefield: [2 Forest, {card: Island, count: 3, tapped: true}], hand: [Cub], graveyard: [2 Cub], exile: [Ox]}
  Bob: {}
script:
  - expect: {Alice: {battlefield: 5, hand: 1, graveyard: {Cub: 2}, exile: {Ox: 1}, tapped: {Island: 3}, untapped: {Forest: 2, Island: 0}}}
---
title: An entry has counters, damage, an attachment and an owner
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Bounce, cost: "{0}", type: Instant, text: Return target permanent to its owner's hand.}
  - {name: Collar, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature gets +1/+3."}
players:
  Alice: {battlefield: [{card: Cub, counters: {+1/+1: 2}, damage: 3, owner: Bob}, {card: Collar, attached_to: Cub}], hand: [Bounce]}
  Bob: {}
script:
  - expect: {Cub: {pt: 5/7, damage: 3, controller: Alice}, Collar: {attached_to: Cub}}
  - {cast: Bounce, targets: [Cub]}
  - resolve: all
  - expect: {Bob: {hand: 1}}
---
title: Only a new permanent is summoning sick, on either side
cards:
  - {name: Pinger, cost: "{0}", type: Creature — Beast, text: "{T}: This creature deals 1 damage to target player.", pt: 1/2}
players:
  Alice: {battlefield: [{card: Pinger, new: true}]}
  Bob: {battlefield: [Pinger]}
script:
  - {activate: Alice's Pinger, targets: [Bob], refused: "302.6"}
  - {activate: Pinger, targets: [Alice], dry_run: true, by: Bob}
---
title: Nothing triggers or enters tapped, but entering counters are there
cards:
  - {name: Sprout, cost: "{0}", type: Creature — Beast, text: "This creature enters tapped.\nThis creature enters with two +1/+1 counters on it.", pt: 1/1}
players:
  Alice: {battlefield: [Crossroads Camp, Sprout, {card: Sprout, as: bare, counters: {}}, "Orrin, Ember Herald", Swelling Bramblehorn]}
  Bob: {}
script:
  - expect: {Alice: {life: 20, tapped: 0}, stack: 0, Sprout: {pt: 3/3}, bare: {pt: 1/1}, Swelling Bramblehorn: {pt: 1/1}, "Orrin, Ember Herald": {counters: {loyalty: 3}}}
---
title: A choice made on entering is a decision of the set-up
cards:
  - {name: Dyed Stone, cost: "{0}", type: Artifact, text: "As this artifact enters, choose a color.\n{T}: Add two mana of the chosen color."}
players:
  Alice: {battlefield: [Dyed Stone]}
  Bob: {}
script:
  - choose: red
  - activate: Dyed Stone
  - expect: {Alice: {mana: RR}}
---
title: Timestamps follow the listing
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Small, cost: "{0}", type: Enchantment, text: Creatures have base power and toughness 1/2.}
  - {name: Large, cost: "{0}", type: Enchantment, text: Creatures have base power and toughness 5/6.}
players:
  Alice: {battlefield: [Large, Cub]}
  Bob: {battlefield: [Small]}
script:
  - expect: {Cub: {pt: 1/2}}
---
title: Starting in the upkeep puts its triggers on the stack, and the first draw is skipped
start: upkeep
cards:
  - {name: Dawn Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 2 life."}
players:
  Alice: {battlefield: [Dawn Bell], mana: G}
  Bob: {}
script:
  - expect: {stack: [Dawn Bell], Alice: {mana: G}}
  - go_to: main1
  - expect: {Alice: {life: 22, hand: 0}}
---
title: Earlier steps never happened
start: end
cards:
  - {name: Dawn Bell, cost: "{0}", type: Artifact, text: "At the beginning of your upkeep, you gain 2 life."}
  - {name: Dusk Bell, cost: "{0}", type: Artifact, text: "At the beginning of your end step, you lose 1 life."}
players:
  Alice: {battlefield: [Dawn Bell, Dusk Bell]}
  Bob: {}
script:
  - expect: {stack: [Dusk Bell]}
  - resolve: all
  - expect: {Alice: {life: 19}}
---
title: With three players the first draws
start: draw
players:
  Alice: {}
  Bob: {}
  Carol: {life: 20}
script:
  - expect: {Alice: {hand: 1}}
---
title: Starting in the skipped draw step draws nothing
start: draw
players:
  Alice: {}
  Bob: {}
script:
  - go_to: main1
  - expect: {Alice: {hand: 0}}
---
title: Starting at attackers allows the declaration
start: attackers
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Cub]}
  Bob: {}
script:
  - attack: [Cub]
  - go_to: main2
  - expect: {Bob: {life: 18}}
---
title: Starting at attackers allows the declaration after a check
start: attackers
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
players:
  Alice: {battlefield: [Cub, {card: Ox, new: true}]}
  Bob: {}
script:
  - expect: {Bob: {life: 20}}
  - {attack: [Ox], refused: true}
  - attack: [Cub]
  - go_to: main2
  - expect: {Bob: {life: 18}}
---
title: Starting at the beginning of combat is too late for a land
start: begin_combat
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Cub], hand: [Forest]}
  Bob: {}
script:
  - {play: Forest, refused: "305"}
  - attack: [Cub]
  - go_to: main2
  - play: Forest
  - expect: {Bob: {life: 18}}
---
title: Starting in the second main phase is too late to attack
start: main2
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
players:
  Alice: {battlefield: [Cub], hand: [Forest]}
  Bob: {}
script:
  - {attack: [Cub], refused: true}
  - play: Forest
  - expect: {Alice: {battlefield: 2}}
---
title: Starting at blockers leads on to the second main phase
start: blockers
players:
  Alice: {hand: [Forest]}
  Bob: {}
script:
  - {play: Forest, refused: true}
  - go_to: main2
  - play: Forest
  - expect: {Alice: {hand: 0}}
---
title: Starting at combat damage leads on to the second main phase
start: combat_damage
players:
  Alice: {hand: [Forest]}
  Bob: {}
script:
  - {play: Forest, refused: true}
  - go_to: main2
  - play: Forest
  - expect: {Alice: {hand: 0}}
---
title: Commander has 40 life, and its mid-game facts can be set
format: commander
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Hero, cost: "{G}", type: Legendary Creature — Human, pt: 3/3}
players:
  Alice: {battlefield: [4 Forest, {card: Cub, commander: true}], command: [Hero], commander_casts: {Hero: 1}}
  Bob: {commander_damage: {Cub: 19}}
script:
  - expect: {Alice: {life: 40, command: 1}}
  - cast: Hero
  - expect: {Alice: {untapped: {Forest: 1}}}
  - attack: [Cub]
  - go_to: main2
  - expect: {winner: Alice}
---
title: Tokens, face-down cards, the monarch and lands played can be set
cards:
  - {name: Titan, cost: "{0}", type: Creature — Giant, pt: 6/6}
players:
  Alice: {battlefield: [{token: Treasure, count: 2}, {token: 1/1 white Kithkin Soldier creature}, {card: Titan, face_down: true, as: secret}], monarch: true, lands_played: 1, hand: [Forest]}
  Bob: {}
script:
  - expect: {Alice: {battlefield: {Treasure: 2, Kithkin Soldier: 1, Titan: 0}}, secret: {pt: 2/2, colors: ""}}
  - {play: Forest, refused: "305.2"}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Without strictness an answer may go unused
strict: false
players:
  Alice: {}
  Bob: {}
script:
  - choose: yes
  - choose: green
  - expect: {Alice: {life: 20}}
---
title: A permanent that is new came under its controller's control this turn, for cards that ask
players:
  Alice: {battlefield: [{card: Erg Raiders, new: true}, Erg Raiders]}
  Bob: {}
script:
  - go_to: end
  - resolve: all
  - expect: {Alice: {life: 18}}

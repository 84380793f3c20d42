title: 603.2 A trigger waits until the spell that caused it has finished resolving
cards:
  - {name: Gift and Toll, cost: "{0}", type: Sorcery,
     text: "Create a 1/1 white Soldier creature token. You lose half your life, rounded up."}
players:
  Alice: {battlefield: [Soul Warden], hand: [Gift and Toll]}
  Bob: {}
script:
  - cast: Gift and Toll
  - resolve: 1
  - expect: {stack: [Soul Warden], Alice: {life: 10}}
  - resolve: all
  - expect: {Alice: {life: 11}}
---
title: 603.2b Every ability for the beginning of a step triggers, whoever has it
start: upkeep
players:
  Alice: {battlefield: [Phyrexian Arena]}
  Bob: {battlefield: [Copper Tablet]}
script:
  - expect: {stack: [Copper Tablet, Phyrexian Arena]}
---
title: 603.2d Two doublers make three triggers, and do not double a reflexive one
cards:
  - {name: Echo Stone, cost: "{0}", type: Artifact,
     text: "If a triggered ability of a creature you control triggers, that ability triggers an additional time."}
  - {name: Tithe Monk, cost: "{0}", type: Creature — Monk, pt: "1/1",
     text: "When this creature enters, you may pay 1 life. When you do, draw a card."}
players:
  Alice: {battlefield: [2 Echo Stone], hand: [Tithe Monk]}
  Bob: {}
script:
  - cast: Tithe Monk
  - choose: yes
  - choose: yes
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 17, hand: 3}}
---
title: 603.2f An ability of a card that nobody is shown does not trigger
cards:
  - {name: Quiet Bird, cost: "{0}", type: Creature — Bird, pt: "1/1",
     text: "When this card is put into exile from anywhere, you gain 2 life."}
  - {name: Hide, cost: "{0}", type: Instant,
     text: "Exile the top card of your library face down."}
players:
  Alice: {hand: [Hide, Reckless Impulse], library: [2 Quiet Bird], mana: RR}
  Bob: {}
script:
  - cast: Hide
  - resolve: all
  - expect: {Alice: {life: 20}}
  - cast: Reckless Impulse
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: 603.2h What is done only once each turn stops triggering once it has been done
cards:
  - {name: Fountain, cost: "{0}", type: Artifact,
     text: "{0}: You gain 1 life."}
  - {name: Abbot, cost: "{0}", type: Creature — Monk, pt: "1/1",
     text: "Whenever you gain life, you may draw a card. Do this only once each turn."}
players:
  Alice: {battlefield: [Abbot, Fountain]}
  Bob: {}
script:
  - activate: Fountain
  - choose: no
  - resolve: all
  - activate: Fountain
  - choose: yes
  - resolve: all
  - activate: Fountain
  - resolve: 1
  - expect: {stack: 0, Alice: {hand: 1}}
---
title: 603.2h A new controller has not yet done it that turn
cards:
  - {name: Steal, cost: "{0}", type: Instant,
     text: "Gain control of target permanent."}
  - {name: Fountain, cost: "{0}", type: Artifact,
     text: "{0}: You gain 1 life."}
  - {name: Abbot, cost: "{0}", type: Creature — Monk, pt: "1/1",
     text: "Whenever you gain life, you may draw a card. Do this only once each turn."}
players:
  Alice: {battlefield: [Abbot, Fountain]}
  Bob: {battlefield: [{card: Fountain, as: Well}], hand: [Steal]}
script:
  - activate: Fountain
  - resolve: all
  - {cast: Steal, by: Bob, targets: [Abbot]}
  - resolve: all
  - {activate: Well, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: 1}, Bob: {hand: 1}}
---
title: 603.3c A mode with no target can't be chosen, and with no mode the ability is removed
cards:
  - {name: Picky Judge, cost: "{0}", type: Creature — Human, pt: "1/1",
     text: "When this creature enters, choose one —\n• Destroy target artifact.\n• Destroy target enchantment."}
players:
  Alice: {hand: [2 Picky Judge]}
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Picky Judge
  - {choose: {modes: [2]}, refused: true}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
  - cast: Picky Judge
  - resolve: 1
  - expect: {stack: 0}
---
title: 603.5 An optional ability goes on the stack, and is decided as it resolves
cards:
  - {name: Deny, cost: "{0}", type: Instant,
     text: "Counter target spell, activated ability, or triggered ability."}
  - {name: Fountain, cost: "{0}", type: Artifact,
     text: "{0}: You gain 1 life."}
  - {name: Abbot, cost: "{0}", type: Creature — Monk, pt: "1/1",
     text: "Whenever you gain life, you may draw a card. Do this only once each turn."}
players:
  Alice: {battlefield: [Abbot, Fountain]}
  Bob: {hand: [Deny]}
script:
  - activate: Fountain
  - resolve: 1
  - expect: {stack: [Abbot], Alice: {hand: 0}}
  - choose: no
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: 603.6 A dies trigger does not find a card that left the graveyard and came back
cards:
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Phoenix Chick of Ash, cost: "{0}", type: Creature — Phoenix, pt: "1/1",
     text: "When this creature dies, return it to its owner's hand."}
  - {name: Recycle Rite, cost: "{0}", type: Instant,
     text: "Return target card from your graveyard to your hand, then discard a card."}
players:
  Alice: {battlefield: [Phoenix Chick of Ash], hand: [Slay, Recycle Rite]}
  Bob: {}
script:
  - {cast: Slay, targets: [Phoenix Chick of Ash]}
  - resolve: 1
  - {cast: Recycle Rite, targets: [Phoenix Chick of Ash]}
  - resolve: all
  - expect: {Alice: {hand: 0, graveyard: 3}}
---
title: 603.6c A trigger from anywhere does not look back at the battlefield
cards:
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
  - {name: Mute, cost: "{0}", type: Instant,
     text: "Target permanent loses all abilities until end of turn."}
  - {name: Sulking Ghost, cost: "{0}", type: Creature — Spirit, pt: "1/1",
     text: "When this card is put into a graveyard from anywhere, you gain 2 life."}
players:
  Alice: {battlefield: [Sulking Ghost], hand: [Mute, Slay]}
  Bob: {}
script:
  - {cast: Mute, targets: [Sulking Ghost]}
  - resolve: all
  - {cast: Slay, targets: [Sulking Ghost]}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: 603.6c A permanent that leaves the game with its owner has left the battlefield
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Mourner, cost: "{0}", type: Enchantment,
     text: "Whenever another creature leaves the battlefield, you gain 1 life."}
players:
  Alice: {battlefield: [Mourner], hand: [Zap]}
  Bob: {life: 2, battlefield: [Ox]}
  Carol: {}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 603.6d Entering with counters is no trigger, so what stops triggers does not stop it
players:
  Alice: {hand: [Spike Feeder], mana: GGG}
  Bob: {battlefield: [Torpor Orb]}
script:
  - cast: Spike Feeder
  - resolve: 1
  - expect: {stack: 0, Spike Feeder: {pt: 2/2}}
---
title: 603.6e An Aura's trigger finds its own card in the graveyard after its creature has died
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Ox, {card: Angelic Destiny, attached_to: Ox}, {card: Gift of Immortality, attached_to: Ox}], hand: [Slay]}
  Bob: {}
script:
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - expect: {Alice: {hand: {Angelic Destiny: 1}, battlefield: {Ox: 1}}}
---
title: 603.7b A delayed trigger comes once, unless it has a duration
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Next Echo, cost: "{0}", type: Instant,
     text: "When you next cast a creature spell this turn, you gain 1 life."}
  - {name: Each Echo, cost: "{0}", type: Instant,
     text: "Whenever you cast a creature spell this turn, you gain 10 life."}
players:
  Alice: {hand: [Next Echo, Each Echo, 2 Ox]}
  Bob: {}
script:
  - cast: Next Echo
  - cast: Each Echo
  - resolve: all
  - cast: Ox
  - resolve: all
  - cast: Ox
  - resolve: all
  - expect: {Alice: {life: 41}}
---
title: 603.7d A spell's delayed trigger has the spell as its source, and its last controller
cards:
  - {name: Slow Fire, cost: "{R}", type: Instant,
     text: "At the beginning of the next end step, Slow Fire deals 2 damage to each creature and you gain 1 life."}
  - {name: Seize Spell, cost: "{0}", type: Instant,
     text: "Gain control of target spell."}
players:
  Alice: {hand: [Slow Fire], mana: R, battlefield: [Kor Firewalker, Grizzly Bears]}
  Bob: {hand: [Seize Spell]}
script:
  - cast: Slow Fire
  - choose: no
  - {cast: Seize Spell, by: Bob, targets: [Slow Fire]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {life: 20, battlefield: {Kor Firewalker: 1, Grizzly Bears: 0}}, Bob: {life: 21}}
---
title: 603.7e An ability's delayed trigger keeps its source and controller when the source changes hands
cards:
  - {name: Steal, cost: "{0}", type: Instant,
     text: "Gain control of target permanent."}
  - {name: Slow Leech, cost: "{0}", type: Creature — Leech, pt: "1/1",
     text: "Lifelink\n{0}: At the beginning of the next end step, this creature deals 2 damage to each player and you draw a card."}
players:
  Alice: {battlefield: [Slow Leech]}
  Bob: {hand: [Steal]}
script:
  - activate: Slow Leech
  - resolve: all
  - {cast: Steal, by: Bob, targets: [Slow Leech]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {life: 18, hand: 1}, Bob: {life: 22, hand: 0}}
---
title: 603.7f A replacement's delayed trigger belongs to who controlled its source then
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Steal, cost: "{0}", type: Instant,
     text: "Gain control of target permanent."}
  - {name: Slow Ward, cost: "{0}", type: Artifact,
     text: "If damage would be dealt to you, prevent that damage. At the beginning of the next end step, draw a card."}
players:
  Alice: {battlefield: [Slow Ward], hand: [Zap]}
  Bob: {hand: [Steal]}
script:
  - {cast: Zap, targets: [Alice]}
  - resolve: all
  - {cast: Steal, by: Bob, targets: [Slow Ward]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {life: 20, hand: 1}, Bob: {hand: 0}}
---
title: 603.7g What an opening hand's card delays is controlled by the player who revealed it
start: pregame
cards:
  - {name: Early Herald, cost: "{0}", type: Creature — Spirit, pt: "1/1",
     text: "You may reveal this card from your opening hand. If you do, at the beginning of your first upkeep, you gain 3 life."}
players:
  Alice: {}
  Bob: {library: [Early Herald]}
script:
  - {choose: yes, by: Bob}
  - go_to: {turn: 2, step: upkeep}
  - expect: {stack: [Early Herald]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 23}}
---
title: 603.9 A trigger sees a player lose, for whatever reason
cards:
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
  - {name: Undertaker of Kings, cost: "{0}", type: Creature — Human, pt: "1/1",
     text: "Whenever a player loses the game, you gain 5 life."}
players:
  Alice: {battlefield: [Undertaker of Kings]}
  Bob: {filler: none, hand: [Peek]}
  Carol: {}
script:
  - {cast: Peek, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 25}}
---
title: 603.10f A trigger on losing looks back, so it works though its source goes with the loser
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Undertaker of Kings, cost: "{0}", type: Creature — Human, pt: "1/1",
     text: "Whenever a player loses the game, you gain 5 life."}
players:
  Alice: {battlefield: [{card: Undertaker of Kings, owner: Bob}], hand: [Zap]}
  Bob: {life: 2}
  Carol: {}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 25, battlefield: 0}}
---
title: 603.10 Other triggers go by what is there after the event
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Sweep, cost: "{0}", type: Instant,
     text: "Destroy all nonland permanents."}
  - {name: Grave Watcher, cost: "{0}", type: Creature — Spirit, pt: "1/1",
     text: "Whenever a creature card is put into a graveyard from anywhere, you gain 1 life."}
players:
  Alice: {battlefield: [Grave Watcher, Ox], hand: [Sweep]}
  Bob: {}
script:
  - cast: Sweep
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: 603.10a A trigger on sacrificing sees its own source go
players:
  Alice: {battlefield: [Mayhem Devil, Ashnod's Altar]}
  Bob: {}
script:
  - activate: Ashnod's Altar
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: 603.10a A trigger on leaving a graveyard does not see what left as its source arrived
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Rally, cost: "{0}", type: Sorcery,
     text: "Return all permanent cards from your graveyard to the battlefield."}
players:
  Alice: {graveyard: [Desecrated Tomb, Ox], hand: [Rally]}
  Bob: {}
script:
  - cast: Rally
  - resolve: all
  - expect: {Alice: {battlefield: 2}}
---
title: 603.10b A permanent sees itself phase out
cards:
  - {name: Fading Imp, cost: "{0}", type: Creature — Imp, pt: "1/1",
     text: "Whenever this creature phases out, you gain 2 life.\n{0}: This creature phases out."}
players:
  Alice: {battlefield: [Fading Imp]}
  Bob: {}
script:
  - activate: Fading Imp
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: 603.10c An Equipment that is destroyed sees itself become unattached
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Ox, {card: Grafted Wargear, attached_to: Ox}], hand: [Slay]}
  Bob: {}
script:
  - {cast: Slay, targets: [Grafted Wargear]}
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: 603.10e A trigger on countering sees whose spell it was
cards:
  - {name: Deny, cost: "{0}", type: Instant,
     text: "Counter target spell, activated ability, or triggered ability."}
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
  - {name: Mourner, cost: "{0}", type: Enchantment,
     text: "Whenever another creature leaves the battlefield, you gain 1 life."}
  - {name: Seize Spell, cost: "{0}", type: Instant,
     text: "Gain control of target spell."}
  - {name: Spell Mourner, cost: "{0}", type: Enchantment,
     text: "Whenever a spell you control is countered, you gain 2 life."}
players:
  Alice: {battlefield: [Spell Mourner], hand: [Seize Spell]}
  Bob: {hand: [Peek, Deny]}
script:
  - {cast: Peek, by: Bob}
  - {cast: Seize Spell, targets: [Peek]}
  - resolve: 1
  - {cast: Deny, by: Bob, targets: [Peek]}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: 603.12a A reflexive trigger comes once for each time that its event happened
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Grim Harvest Rite, cost: "{0}", type: Sorcery,
     text: "Each player sacrifices a creature. When a creature is sacrificed this way, you gain 1 life."}
players:
  Alice: {battlefield: [Ox], hand: [Grim Harvest Rite]}
  Bob: {battlefield: [Ox]}
script:
  - cast: Grim Harvest Rite
  - resolve: 1
  - expect: {stack: 2}

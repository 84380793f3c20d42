title: 608.1 Only the top object resolves when all have passed
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
players:
  Alice: {hand: [Zap, Peek]}
  Bob: {}
  Carol: {}
script:
  - {cast: Zap, targets: [Bob]}
  - cast: Peek
  - resolve: 1
  - expect: {stack: [Zap], Alice: {hand: 1}, Bob: {life: 20}}
---
title: 608.2e All sacrifice at once, before anyone discards
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Twofold Toll, cost: "{0}", type: Sorcery,
     text: "Each player sacrifices a creature, then each player discards a card."}
players:
  Alice: {hand: [Twofold Toll], battlefield: [Ox]}
  Bob: {battlefield: [Blood Artist], hand: [Forest]}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - cast: Twofold Toll
  - resolve: 1
  - expect: {stack: 3, Bob: {hand: 0}}
---
title: 608.2m A spell that leaves the stack as it resolves goes on resolving
cards:
  - {name: Vanishing Act Two, cost: "{0}", type: Sorcery,
     text: "Exile Vanishing Act Two. You gain 3 life."}
players:
  Alice: {hand: [Vanishing Act Two]}
  Bob: {}
script:
  - cast: Vanishing Act Two
  - resolve: all
  - expect: {Alice: {life: 23, exile: 1, graveyard: 0}}
---
title: 608.2n A stolen instant goes to its owner's graveyard, and a stolen creature spell enters for the thief
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
  - {name: Seize Spell, cost: "{0}", type: Instant,
     text: "Gain control of target spell."}
players:
  Alice: {hand: [Ox, Peek]}
  Bob: {hand: [2 Seize Spell]}
script:
  - cast: Ox
  - cast: Peek
  - {cast: Seize Spell, by: Bob, targets: [Ox]}
  - {cast: Seize Spell, by: Bob, targets: [Peek]}
  - resolve: all
  - expect: {Alice: {graveyard: {Peek: 1}}, Bob: {hand: 1, battlefield: {Ox: 1}}}
---
title: 608.3b Without its target a bestowed spell resolves as a creature
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Slay, cost: "{0}", type: Instant,
     text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Ox], hand: [Nyxborn Rollicker, Slay], mana: RR}
  Bob: {}
script:
  - {cast: Nyxborn Rollicker, with: bestow, targets: [Ox]}
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - expect: {Nyxborn Rollicker: {is: creature}}
---
title: 608.3c An Aura enters attached to the player that it targeted, under its caster's control
players:
  Alice: {hand: [Curse of Oblivion], mana: BBBB}
  Bob: {}
  Carol: {}
script:
  - {cast: Curse of Oblivion, targets: [Carol]}
  - resolve: all
  - expect: {Curse of Oblivion: {controller: Alice, attached_to: Carol}}
---
title: 608.3f A copy of a permanent spell becomes a token that was not created
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Twin Spell, cost: "{0}", type: Instant,
     text: "Copy target spell."}
players:
  Alice: {battlefield: [Parallel Lives], hand: [Ox, Twin Spell]}
  Bob: {}
script:
  - cast: Ox
  - {cast: Twin Spell, targets: [Ox]}
  - resolve: all
  - expect: {Alice: {battlefield: {Ox: 2}}, Ox: {is: token}}
---
title: 608.3g A dashed spell's copy, too, sets up its return as it enters
cards:
  - {name: Deny, cost: "{0}", type: Instant,
     text: "Counter target spell, activated ability, or triggered ability."}
  - {name: Twin Spell, cost: "{0}", type: Instant,
     text: "Copy target spell."}
players:
  Alice: {hand: [Zurgo Bellstriker, Twin Spell, Deny], mana: RR}
  Bob: {}
script:
  - {cast: Zurgo Bellstriker, with: dash}
  - {cast: Twin Spell, targets: [Zurgo Bellstriker]}
  - resolve: 2
  - {cast: Deny, targets: [Zurgo Bellstriker]}
  - resolve: all
  - go_to: end
  - expect: {stack: 1}
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: 608.2p What triggers on a spell's resolving comes after it, and not if it is countered
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
  - {name: Deny, cost: "{0}", type: Instant,
     text: "Counter target spell, activated ability, or triggered ability."}
players:
  Alice: {hand: [2 Cry of Contrition], mana: BB, battlefield: [Ox]}
  Bob: {hand: [Deny]}
script:
  - {cast: Cry of Contrition, targets: [Bob]}
  - {cast: Deny, by: Bob, targets: [Cry of Contrition]}
  - resolve: 1
  - expect: {stack: 0}
  - {cast: Cry of Contrition, targets: [Bob]}
  - resolve: 1
  - expect: {stack: 1, Alice: {graveyard: 2}}

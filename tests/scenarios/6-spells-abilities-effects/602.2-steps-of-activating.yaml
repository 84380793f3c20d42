title: 602.1b An instruction on when to activate is not checked again on resolution
cards:
  - {name: Zap, cost: "{0}", type: Instant,
     text: "Zap deals 2 damage to any target."}
players:
  Alice: {battlefield: [Library of Alexandria], hand: [Zap, 6 Forest]}
  Bob: {}
script:
  - {activate: Library of Alexandria, ability: 2}
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {hand: 7}}
---
title: 602.1e Any color may be spent on an activation cost, and on what is added to it
players:
  Alice: {battlefield: [Manascape Refractor], mana: GGGG}
  Bob: {battlefield: [Suppression Field, Kher Keep]}
script:
  - {activate: Manascape Refractor, ability: "{1}{R}"}
  - expect: {stack: 1, Alice: {mana: ""}}
---
title: 602.2 Only a permanent's controller activates it, and only a card's owner
players:
  Alice: {battlefield: [{card: Prodigal Pyromancer, owner: Bob}], graveyard: [Reassembling Skeleton]}
  Bob: {mana: BB}
script:
  - {activate: Prodigal Pyromancer, by: Bob, targets: [Alice], refused: true}
  - {activate: Reassembling Skeleton, by: Bob, refused: true}
  - {activate: Prodigal Pyromancer, targets: [Bob]}
---
title: 602.2a A card is revealed when its ability is activated from a hand
cards:
  - {name: Hidden Guest, cost: "{5}", type: Creature — Spirit, pt: "1/1",
     text: "{0}: Put this card from your hand onto the battlefield."}
players:
  Alice: {hand: [Hidden Guest]}
  Bob: {}
script:
  - activate: Hidden Guest
  - expect: {stack: 1, Hidden Guest: {zone: hand, seen_by: [Alice, Bob]}}
---
title: 602.4 A tax that an ability brings about does nothing to an ability on the stack
cards:
  - {name: Ability Tax, cost: "{0}", type: Enchantment,
     text: "Flash\nActivated abilities cost {2} more to activate unless they're mana abilities."}
  - {name: Fountain, cost: "{0}", type: Artifact,
     text: "{0}: You gain 1 life."}
  - {name: Tax Bell, cost: "{0}", type: Artifact,
     text: "{0}: You may put an enchantment card from your hand onto the battlefield."}
players:
  Alice: {battlefield: [Fountain]}
  Bob: {battlefield: [Tax Bell], hand: [Ability Tax]}
script:
  - activate: Fountain
  - {activate: Tax Bell, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 21}}
  - {activate: Fountain, refused: true}
---
title: 602.5 A ban on activating stops no trigger
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: "2/4"}
players:
  Alice: {battlefield: [Soul Warden, Prodigal Pyromancer], hand: [Ox]}
  Bob: {battlefield: [Cursed Totem]}
script:
  - {activate: Prodigal Pyromancer, targets: [Bob], refused: true}
  - cast: Ox
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 602.5a A creature that came this turn can't pay with a tap or an untap, unless it has haste
cards:
  - {name: Steal, cost: "{0}", type: Instant,
     text: "Gain control of target permanent."}
players:
  Alice: {battlefield: [{card: Pili-Pala, tapped: true, new: true}, {card: Cunning Sparkmage, new: true}], hand: [Steal], mana: CC}
  Bob: {battlefield: [Prodigal Pyromancer]}
script:
  - {cast: Steal, targets: [Prodigal Pyromancer]}
  - resolve: all
  - {activate: Prodigal Pyromancer, targets: [Bob], refused: "602.5a"}
  - {activate: Pili-Pala, refused: true}
  - {activate: Cunning Sparkmage, targets: [Bob]}
---
title: 602.5b A limit for the turn stays used up under a new controller
cards:
  - {name: Steal, cost: "{0}", type: Instant,
     text: "Gain control of target permanent."}
players:
  Alice: {battlefield: [Basking Rootwalla], mana: GG}
  Bob: {hand: [Steal], mana: GG}
script:
  - activate: Basking Rootwalla
  - {cast: Steal, by: Bob, targets: [Basking Rootwalla]}
  - resolve: all
  - {activate: Basking Rootwalla, by: Bob, refused: "602.5b"}
---
title: 602.5d Sorcery timing is not loosened by flash for sorceries, nor stopped by a ban on spells
cards:
  - {name: Slow Well, cost: "{0}", type: Artifact,
     text: "{0}: You gain 1 life. Activate only as a sorcery."}
players:
  Alice: {battlefield: [Slow Well, Vedalken Orrery]}
  Bob: {hand: [Silence], mana: W}
script:
  - activate: Slow Well
  - {activate: Slow Well, refused: true}
  - {cast: Silence, by: Bob}
  - resolve: all
  - activate: Slow Well
  - resolve: all
  - expect: {Alice: {life: 22}}

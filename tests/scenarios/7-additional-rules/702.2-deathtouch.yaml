title: Deathtouch works from the stack and from a graveyard, and twice is as once
cards:
  - {name: Venom Dart, cost: "{0}", type: Instant,
     text: "Deathtouch\nVenom Dart deals 1 damage to target creature."}
  - {name: Grave Adder, cost: "{0}", type: Creature — Snake, pt: 1/1,
     text: "Deathtouch, deathtouch\n{0}: This card deals 1 damage to target creature. Activate only if this card is in your graveyard."}
players:
  Alice: {graveyard: [Grave Adder], hand: [Venom Dart]}
  Bob: {battlefield: [Craw Wurm, Hill Giant]}
script:
  - {cast: Venom Dart, targets: [Craw Wurm]}
  - resolve: all
  - {activate: Grave Adder, targets: [Hill Giant]}
  - resolve: all
  - expect: {Bob: {graveyard: 2}}
---
title: Deathtouch counts only until state-based actions are next checked
cards:
  - {name: Adder, cost: "{0}", type: Creature — Snake, pt: 1/1,
     text: "Deathtouch\n{0}: This creature deals 1 damage to target creature."}
  - {name: Soften, cost: "{0}", type: Instant,
     text: "Target creature loses indestructible until end of turn."}
players:
  Alice: {battlefield: [Adder], hand: [Soften]}
  Bob: {battlefield: [{card: Craw Wurm, counters: {indestructible: 1}}]}
script:
  - {activate: Adder, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Soften, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Craw Wurm: {damage: 1, lacks: indestructible}}
---
title: A source that has gone deals damage with the keywords that it last had
cards:
  - {name: Pinger, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Sacrifice this creature: It deals 1 damage to any target."}
  - {name: Taint, cost: "{0}", type: Instant,
     text: "Target creature gains deathtouch and lifelink until end of turn."}
  - {name: Wilt, cost: "{0}", type: Instant,
     text: "Target creature gains wither until end of turn."}
  - {name: Sicken, cost: "{0}", type: Instant,
     text: "Target creature gains infect until end of turn."}
players:
  Alice: {battlefield: [{card: Pinger, as: first}, {card: Pinger, as: second}, {card: Pinger, as: third}], hand: [Taint, Wilt, Sicken]}
  Bob: {battlefield: [Craw Wurm, Hill Giant]}
script:
  - {cast: Taint, targets: [first]}
  - {cast: Wilt, targets: [second]}
  - {cast: Sicken, targets: [third]}
  - resolve: all
  - {activate: first, targets: [Craw Wurm]}
  - {activate: second, targets: [Hill Giant]}
  - {activate: third, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 21}, Hill Giant: {pt: 2/2, damage: 0}}
  - expect: {Bob: {life: 20, counters: {poison: 1}, graveyard: {Craw Wurm: 1}}}

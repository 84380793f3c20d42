title: Regenerating, ceasing to be a creature and changing control each end an attack
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
  - {name: Petrify, cost: "{0}", type: Instant, text: "Target permanent becomes an enchantment until end of turn."}
  - {name: Mend, cost: "{0}", type: Instant, text: "Regenerate target creature."}
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Craw Wurm, Memnite], hand: [Mend]}
  Bob: {hand: [Zap, Petrify, Steal]}
script:
  - attack: [Grizzly Bears, Hill Giant, Craw Wurm, Memnite]
  - {cast: Mend, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Zap, targets: [Grizzly Bears], by: Bob}
  - {cast: Petrify, targets: [Hill Giant], by: Bob}
  - {cast: Steal, targets: [Craw Wurm], by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {is_not: attacking}, Hill Giant: {is_not: attacking}}
  - go_to: main2
  - expect: {Bob: {life: 19}}
---
title: A planeswalker that stops being one is no longer attacked
cards:
  - {name: Ox Form, cost: "{0}", type: Instant, text: "Target permanent becomes a 0/9 creature until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Sage], hand: [Ox Form]}
script:
  - attack: {Hill Giant: Sage}
  - {cast: Ox Form, targets: [Sage], by: Bob}
  - go_to: main2
  - expect: {Sage: {damage: 0, counters: {loyalty: 5}}, Bob: {life: 20}}
---
title: A planeswalker that is one again is still not attacked
cards:
  - {name: Petrify, cost: "{0}", type: Instant, text: "Target permanent becomes an enchantment until end of turn."}
  - {name: Ascend Again, cost: "{0}", type: Instant, text: "Target permanent becomes a planeswalker until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Sage], hand: [Petrify, Ascend Again]}
script:
  - attack: {Hill Giant: Sage}
  - {cast: Petrify, targets: [Sage], by: Bob}
  - resolve: all
  - {cast: Ascend Again, targets: [Sage], by: Bob}
  - go_to: main2
  - expect: {Sage: {counters: {loyalty: 5}}}
---
title: What would have kept a creature out of combat does not take it out
cards:
  - {name: Cow, cost: "{0}", type: Instant, text: "Target creature can't attack or block this turn."}
players:
  Alice: {battlefield: [Hill Giant], hand: [Cow]}
  Bob: {battlefield: [Grizzly Bears], hand: [Cow]}
script:
  - attack: [Hill Giant]
  - {cast: Cow, targets: [Hill Giant], by: Bob}
  - resolve: all
  - block: {Grizzly Bears: Hill Giant}
  - {cast: Cow, targets: [Grizzly Bears]}
  - go_to: main2
  - expect: {Hill Giant: {damage: 2}, Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: An untapped attacker and a tapped blocker still deal damage
cards:
  - {name: Freeze, cost: "{0}", type: Instant, text: "Tap target creature."}
  - {name: Rouse, cost: "{0}", type: Instant, text: "Untap target creature."}
players:
  Alice: {battlefield: [Hill Giant], hand: [Rouse, Freeze]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - {cast: Rouse, targets: [Hill Giant]}
  - {cast: Freeze, targets: [Grizzly Bears]}
  - go_to: main2
  - expect: {Hill Giant: {damage: 2}, Bob: {graveyard: {Grizzly Bears: 1}}}
---
title: The attackers of a planeswalker that changes control can be blocked, and deal it no damage
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Hill Giant, Craw Wurm], hand: [Steal]}
  Bob: {battlefield: [Sage, Wall of Stone]}
script:
  - attack: {Hill Giant: Sage, Craw Wurm: Sage}
  - {cast: Steal, targets: [Sage]}
  - resolve: all
  - block: {Wall of Stone: Hill Giant}
  - go_to: main2
  - expect: {Sage: {counters: {loyalty: 5}}, Wall of Stone: {damage: 3}, anyone: {life: 40}}
---
title: Whoever takes an attacked planeswalker is not its attacker's defending player
cards:
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Ulamog's Crusher]}
  Bob: {battlefield: [Sage, 3 Wall of Stone]}
  Carol: {battlefield: [3 Wall of Wood], hand: [Steal]}
script:
  - attack: {Ulamog's Crusher: Sage}
  - {cast: Steal, targets: [Sage], by: Carol}
  - resolve: all
  - expect: {Bob: {battlefield: 1}, Carol: {battlefield: 4}}
  - {block: {Wall of Wood: Ulamog's Crusher}, refused: "509.1a"}
  - block: {Wall of Stone: Ulamog's Crusher}
---
title: A blocking planeswalker that stops being a creature is still attacked
cards:
  - {name: Arm, cost: "{0}", type: Instant, text: "Target permanent becomes a 2/9 creature in addition to its other types until end of turn."}
  - {name: Ascend Again, cost: "{0}", type: Instant, text: "Target permanent becomes a planeswalker until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears]}
  Bob: {battlefield: [Sage], hand: [Arm, Ascend Again]}
script:
  - attack: {Hill Giant: Sage, Grizzly Bears: Bob}
  - {cast: Arm, targets: [Sage], by: Bob}
  - resolve: all
  - block: {Sage: Grizzly Bears}
  - {cast: Ascend Again, targets: [Sage], by: Bob}
  - go_to: main2
  - expect: {Sage: {counters: {loyalty: 2}}, Grizzly Bears: {damage: 0}, Bob: {life: 20}}
---
title: A blocking creature that stops being an attacked planeswalker still blocks
cards:
  - {name: Ox Form, cost: "{0}", type: Instant, text: "Target permanent becomes a 0/9 creature until end of turn."}
  - {name: Arm, cost: "{0}", type: Instant, text: "Target permanent becomes a 2/9 creature in addition to its other types until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears]}
  Bob: {battlefield: [Sage], hand: [Arm, Ox Form]}
script:
  - attack: {Hill Giant: Sage, Grizzly Bears: Bob}
  - {cast: Arm, targets: [Sage], by: Bob}
  - resolve: all
  - block: {Sage: Grizzly Bears}
  - {cast: Ox Form, targets: [Sage], by: Bob}
  - go_to: main2
  - expect: {Sage: {damage: 2}, Bob: {life: 20}}
---
title: An attacked planeswalker that regenerates without blocking is still attacked
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Arm, cost: "{0}", type: Instant, text: "Target permanent becomes a 2/9 creature in addition to its other types until end of turn."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Mend, cost: "{0}", type: Instant, text: "Regenerate target creature."}
players:
  Alice: {battlefield: [Hill Giant], hand: [Slay]}
  Bob: {battlefield: [Sage], hand: [Arm, Mend]}
script:
  - attack: {Hill Giant: Sage}
  - {cast: Arm, targets: [Sage], by: Bob}
  - resolve: all
  - {cast: Mend, targets: [Sage], by: Bob}
  - resolve: all
  - {cast: Slay, targets: [Sage]}
  - go_to: main2
  - expect: {Sage: {counters: {loyalty: 2}}}
---
title: A Siege and planeswalker that is left only a planeswalker is no longer attacked
cards:
  - {name: Ascend Again, cost: "{0}", type: Instant, text: "Target permanent becomes a planeswalker until end of turn."}
  - {name: Living Siege, cost: "{0}", type: Battle Planeswalker — Siege, defense: 5, loyalty: 5}
players:
  Alice: {battlefield: [Hill Giant, Living Siege]}
  Bob: {hand: [Ascend Again]}
script:
  - attack: {Hill Giant: Living Siege}
  - {cast: Ascend Again, targets: [Living Siege], by: Bob}
  - go_to: main2
  - expect: {Living Siege: {counters: {loyalty: 5, defense: 5}}}
---
title: A Siege and planeswalker that is left only a battle is still attacked
cards:
  - {name: Entrench, cost: "{0}", type: Instant, text: "Target permanent becomes a battle until end of turn."}
  - {name: Living Siege, cost: "{0}", type: Battle Planeswalker — Siege, defense: 5, loyalty: 5}
players:
  Alice: {battlefield: [Hill Giant, Living Siege]}
  Bob: {hand: [Entrench]}
script:
  - attack: {Hill Giant: Living Siege}
  - {cast: Entrench, targets: [Living Siege], by: Bob}
  - go_to: main2
  - expect: {Living Siege: {counters: {loyalty: 5, defense: 2}}}
---
title: An attacker whose planeswalker has left deals no damage, even with lifelink
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Vampire Nighthawk], hand: [Slay]}
  Bob: {battlefield: [Sage]}
script:
  - attack: {Vampire Nighthawk: Sage}
  - {cast: Slay, targets: [Sage]}
  - resolve: all
  - expect: {Vampire Nighthawk: {is: attacking}}
  - go_to: main2
  - expect: {Alice: {life: 20}, Bob: {life: 20}}
---
title: An attacker stays blocked when its blocker leaves combat
cards:
  - {name: Stand Down, cost: "{0}", type: Instant, text: "Remove target creature from combat."}
players:
  Alice: {battlefield: [Hill Giant], hand: [Stand Down]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - {cast: Stand Down, targets: [Grizzly Bears]}
  - go_to: main2
  - expect: {Bob: {life: 20}, Grizzly Bears: {damage: 0}, Hill Giant: {damage: 0}}
---
title: A blocker is still blocking when its attacker has left combat, and deals no damage
cards:
  - {name: Stand Down, cost: "{0}", type: Instant, text: "Remove target creature from combat."}
players:
  Alice: {battlefield: [Hill Giant], hand: [Stand Down]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - {cast: Stand Down, targets: [Hill Giant]}
  - go_to: end_combat
  - expect: {Grizzly Bears: {is: blocking}, Hill Giant: {damage: 0}}
---
title: Creatures are in combat through the end of combat step, and no longer
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Grizzly Bears]
  - block: {Wall of Stone: Grizzly Bears}
  - go_to: end_combat
  - expect: {priority: Alice, Grizzly Bears: {is: attacking}, Wall of Stone: {is: blocking}}
  - go_to: main2
  - expect: {Grizzly Bears: {is_not: attacking}, Wall of Stone: {is_not: blocking}}
---
title: The defending player of a creature that has left combat is the one it was attacking
cards:
  - {name: Stand Down, cost: "{0}", type: Instant, text: "Remove target creature from combat."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Raider, cost: "{0}", type: Creature — Human, pt: 1/1, text: "{0}: Defending player loses 1 life. Activate only if this creature is attacking."}
players:
  Alice: {battlefield: [Raider], hand: [Stand Down]}
  Bob: {}
  Carol: {battlefield: [Sage]}
script:
  - attack: {Raider: Sage}
  - activate: Raider
  - {cast: Stand Down, targets: [Raider]}
  - resolve: all
  - expect: {Bob: {life: 20}, Carol: {life: 19}}

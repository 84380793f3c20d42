title: Damage is marked on a creature, and takes counters off planeswalkers and battles
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Seer, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3, text: "+1: You gain 1 life.\n0: You gain 2 life.\n−X: You gain X life."}
players:
  Alice: {battlefield: [Ox, Seer, Invasion of Zendikar], hand: [3 Zap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Ox]}
  - {cast: Zap, targets: [Seer]}
  - {cast: Zap, targets: [Invasion of Zendikar]}
  - resolve: all
  - expect: {Ox: {damage: 2, pt: 4/4}, Seer: {damage: 0, counters: {loyalty: 1}}, Invasion of Zendikar: {damage: 0, counters: {defense: 1}}}
---
title: Damage is not dealt to other permanents
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Quake, cost: "{0}", type: Instant, text: "Lifelink\nQuake deals 1 damage to each permanent."}
players:
  Alice: {battlefield: [Relic, Forest, Cub], hand: [Quake]}
  Bob: {}
script:
  - cast: Quake
  - resolve: all
  - expect: {Relic: {damage: 0}, Cub: {damage: 1}, Alice: {life: 21}}
---
title: Attackers and blockers deal damage equal to their power
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Guard, cost: "{0}", type: Creature — Soldier, pt: 1/6}
players:
  Alice: {battlefield: [Ox, Cub]}
  Bob: {battlefield: [Guard]}
script:
  - attack: [Ox, Cub]
  - block: {Guard: Ox}
  - go_to: main2
  - expect: {Ox: {damage: 1}, Guard: {damage: 4}, Bob: {life: 18}}
---
title: A permanent of two kinds suffers both results
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Golem, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 5, text: "Golem is a 4/4 creature in addition to its other types."}
players:
  Alice: {battlefield: [Golem], hand: [Zap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Golem]}
  - resolve: all
  - expect: {Golem: {damage: 2, counters: {loyalty: 3}}}
---
title: The controller of a source with infect gives the counters
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Blight, cost: "{0}", type: Creature — Insect, pt: 1/1, text: "Infect\n{0}: This creature deals 1 damage to any target."}
players:
  Alice: {battlefield: [Blight, "Vorinclex, Monstrous Raider"]}
  Bob: {battlefield: [Ox]}
script:
  - {activate: Blight, targets: [Bob]}
  - {activate: Blight, targets: [Ox]}
  - resolve: all
  - expect: {Bob: {life: 20, counters: {poison: 2}}, Ox: {damage: 0, pt: 2/2}}
---
title: Lifelink adds to any damage, and toxic only to combat damage to a player
cards:
  - {name: Asp, cost: "{0}", type: Creature — Snake, pt: 3/3, text: "Lifelink, toxic 1, toxic 2\n{0}: This creature deals 1 damage to any target."}
players:
  Alice: {battlefield: [{card: Asp, owner: Bob}]}
  Bob: {}
script:
  - {activate: Asp, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {counters: {poison: 0}}}
  - attack: [Asp]
  - go_to: main2
  - expect: {Bob: {life: 16, counters: {poison: 3}}, Alice: {life: 24}}
---
title: A trigger sees the damage as replaced, before its results are replaced in turn
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever an opponent is dealt damage, you get that many {E}."}
players:
  Alice: {battlefield: [Furnace of Rath, Bloodletter of Aclazotz, Clerk], hand: [Zap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 12}, Alice: {counters: {energy: 4}}}
---
title: Damage stays on what stops being a creature, until cleanup or regeneration
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Statue, cost: "{0}", type: Artifact, text: "{0}: This artifact becomes a 4/4 Golem artifact creature until end of turn."}
  - {name: Unmake, cost: "{0}", type: Instant, text: "Target creature isn't a creature until end of turn."}
  - {name: Troll, cost: "{0}", type: Creature — Troll, pt: 3/3, text: "{0}: Regenerate this creature."}
players:
  Alice: {battlefield: [Statue, Troll], hand: [3 Zap, Unmake]}
  Bob: {}
script:
  - activate: Statue
  - resolve: all
  - {cast: Unmake, targets: [Statue]}
  - {cast: Zap, targets: [Statue]}
  - {cast: Zap, targets: [Troll]}
  - {cast: Zap, targets: [Troll]}
  - activate: Troll
  - resolve: all
  - expect: {Statue: {damage: 2, is_not: creature}, Troll: {damage: 0, tapped: true}}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Statue: {damage: 0}}
---
title: A chosen source may be a permanent spell, a commander at home, or one that an ability refers to
format: commander
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Pinger, cost: "{0}", type: Creature — Wizard, pt: 1/1, text: "{0}: This creature deals 1 damage to any target."}
  - {name: Shield, cost: "{0}", type: Artifact, text: "{0}: Prevent all damage a source of your choice would deal to you this turn."}
  - {name: Bomb, cost: "{0}", type: Artifact, text: "Sacrifice this artifact: It deals 3 damage to any target."}
  - {name: Isamaru, cost: "{0}", type: Legendary Creature — Dog, pt: 2/2}
players:
  Alice: {battlefield: [Bomb], hand: [Pinger, Zap], command: [Isamaru]}
  Bob: {battlefield: [Shield]}
script:
  - cast: Pinger
  - {activate: Bomb, targets: [Bob]}
  - {activate: Shield, by: Bob}
  - {choose: Zap, by: Bob, refused: true}
  - {choose: Bomb, by: Bob}
  - resolve: 1
  - {activate: Shield, by: Bob}
  - {choose: Pinger, by: Bob}
  - resolve: 1
  - {activate: Shield, by: Bob}
  - {choose: Isamaru, by: Bob}
  - resolve: all
  - {activate: Pinger, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 40}}
---
title: No damage triggers nothing, and can't be increased
cards:
  - {name: Spark, cost: "{X}", type: Instant, text: "Spark deals X damage to any target."}
  - {name: Forge, cost: "{0}", type: Enchantment, text: "If a source would deal damage to a player, it deals that much damage plus 2 instead.\nWhenever an opponent is dealt damage, draw a card."}
players:
  Alice: {battlefield: [Forge], hand: [Spark]}
  Bob: {}
script:
  - {cast: Spark, targets: [Bob], x: 0}
  - resolve: all
  - expect: {Bob: {life: 20}, Alice: {hand: 0}}
---
title: A trigger counts only the damage of the sources that it names
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever one or more Beasts you control deal combat damage to a player, you gain that much life."}
players:
  Alice: {battlefield: [Clerk, 2 Cub, Ox]}
  Bob: {}
script:
  - attack: [Cub, Cub, Ox]
  - go_to: main2
  - expect: {Alice: {life: 24}, Bob: {life: 12}}
---
title: Excess damage is what all the sources together deal beyond lethal
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Seer, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3, text: "+1: You gain 1 life.\n0: You gain 2 life.\n−X: You gain X life."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever a creature or planeswalker is dealt excess damage, you gain life equal to that excess damage."}
  - {name: Brute, cost: "{0}", type: Creature — Ogre, pt: 0/3}
players:
  Alice: {battlefield: [Clerk, Brute, Seer], hand: [2 Zap]}
  Bob: {battlefield: [2 Cub]}
script:
  - attack: [Brute]
  - block: {Cub: Brute}
  - block: {Cub: Brute}
  - go_to: main2
  - expect: {Alice: {life: 21}}
  - {cast: Zap, targets: [Seer]}
  - resolve: all
  - expect: {Alice: {life: 21}}
  - {cast: Zap, targets: [Seer]}
  - resolve: all
  - expect: {Alice: {life: 22}}

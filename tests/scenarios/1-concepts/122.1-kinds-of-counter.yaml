title: A counter is no token, and those of one name are the same whatever put them there
cards:
  - {name: Cell, cost: "{0}", type: Artifact, text: "{0}: Put a charge counter on this artifact.\nRemove two charge counters from this artifact: You gain 1 life."}
  - {name: Charge, cost: "{0}", type: Instant, text: "Put a charge counter on target artifact."}
players:
  Alice: {battlefield: [Cell, Parallel Lives], hand: [Charge]}
  Bob: {}
script:
  - activate: Cell
  - resolve: all
  - {activate: Cell, ability: 2, refused: true}
  - {cast: Charge, targets: [Cell]}
  - resolve: all
  - {activate: Cell, ability: 2}
  - expect: {Cell: {counters: {charge: 0}}}
---
title: Counters change a creature's size, and a creature card's in another zone
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
players:
  Alice: {battlefield: [{card: Ox, counters: {+1/+2: 2, -2/-1: 1}}], exile: [{card: Cub, counters: {+1/+1: 2}}]}
  Bob: {}
script:
  - expect: {Ox: {pt: 4/7}, Cub: {zone: exile, pt: 4/4}}
---
title: Keyword counters give their keywords, in other zones too
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Wall, cost: "{0}", type: Creature — Wall, pt: 0/8}
players:
  Alice: {battlefield: [{card: Ox, counters: {shadow: 1, exalted: 2, decayed: 1, lifelink: 1}}], exile: [{card: Cub, counters: {flying: 1}}]}
  Bob: {battlefield: [Wall]}
script:
  - expect: {Cub: {zone: exile, has: flying}}
  - attack: [Ox]
  - resolve: all
  - {block: {Wall: Ox}, refused: true}
  - go_to: main2
  - expect: {Bob: {life: 14}, Alice: {life: 26, graveyard: {Ox: 1}}}
---
title: One shield counter goes for each event, and none saves from lethal damage already dealt
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Shrink, cost: "{0}", type: Instant, text: "Target creature gets -1/-1 until end of turn."}
players:
  Alice: {battlefield: [{card: Ox, damage: 3, counters: {shield: 3}}], hand: [Zap, Slay, Shrink]}
  Bob: {}
script:
  - {cast: Zap, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {damage: 3, counters: {shield: 2}}}
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {counters: {shield: 1}}}
  - {cast: Shrink, targets: [Ox]}
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: One stun counter goes each time that the permanent would untap
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Wake, cost: "{0}", type: Instant, text: "Untap target creature."}
players:
  Alice: {battlefield: [{card: Ox, tapped: true, counters: {stun: 2}}, {card: Cub, counters: {stun: 1}}], hand: [Wake]}
  Bob: {}
script:
  - {cast: Wake, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {tapped: true, counters: {stun: 1}}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Ox: {tapped: true, counters: {stun: 0}}, Cub: {counters: {stun: 1}}}
---
title: A planeswalker with no loyalty counters goes, even if it is indestructible
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Seer, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3, text: "+1: You gain 1 life.\n0: You gain 2 life.\n−X: You gain X life."}
players:
  Alice: {battlefield: [{card: Seer, counters: {loyalty: 2, indestructible: 1}}], hand: [Zap]}
  Bob: {}
script:
  - {cast: Zap, targets: [Seer]}
  - resolve: all
  - expect: {Alice: {graveyard: {Seer: 1}}}
---
title: A battle with no defense waits for its own trigger, and goes if that is countered
cards:
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Stifling, cost: "{0}", type: Instant, text: "Counter target triggered ability."}
players:
  Alice: {battlefield: [{card: Invasion of Zendikar, counters: {defense: 2}}], hand: [Zap, Stifling]}
  Bob: {}
script:
  - {cast: Zap, targets: [Invasion of Zendikar]}
  - resolve: 1
  - expect: {stack: 1, Alice: {battlefield: 1}}
  - {cast: Stifling, targets: [Invasion of Zendikar]}
  - resolve: all
  - expect: {Alice: {graveyard: {Invasion of Zendikar: 1}}}
---
title: A finality counter exiles any permanent in place of the graveyard only
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Bounce, cost: "{0}", type: Instant, text: "Return target permanent to its owner's hand."}
  - {name: Blank, cost: "{0}", type: Instant, text: "Target creature loses all abilities until end of turn."}
players:
  Alice: {battlefield: [{card: Relic, counters: {finality: 2}}, {card: Cub, counters: {finality: 1}}], hand: [Slay, Bounce, Blank]}
  Bob: {}
script:
  - {cast: Slay, targets: [Relic]}
  - {cast: Bounce, targets: [Cub]}
  - resolve: all
  - expect: {Alice: {exile: {Relic: 1}, hand: {Cub: 1}}}
---
title: A hone counter on an Equipment adds to the power of what it equips
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Blade, cost: "{0}", type: Artifact — Equipment, text: "Equip {0}"}
players:
  Alice: {battlefield: [Cub, Ox, {card: Blade, attached_to: Cub, counters: {hone: 2}}]}
  Bob: {}
script:
  - expect: {Cub: {pt: 4/2}}
  - {activate: Blade, targets: [Ox]}
  - resolve: all
  - expect: {Cub: {pt: 2/2}, Ox: {pt: 6/4}}
---
title: Counters end with a change of zone, without being removed
cards:
  - {name: Blink, cost: "{0}", type: Instant, text: "Exile target permanent, then return it to the battlefield under its owner's control."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "When the last time counter is removed from this enchantment, you gain 1 life."}
players:
  Alice: {battlefield: [{card: Clerk, counters: {time: 1}}], hand: [Blink]}
  Bob: {}
script:
  - {cast: Blink, targets: [Clerk]}
  - resolve: all
  - expect: {Clerk: {counters: {time: 0}}, Alice: {life: 20}}
---
title: Only +1/+1 and -1/-1 counters cancel, on any permanent
cards:
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Wilt, cost: "{0}", type: Instant, text: "Put two -1/-1 counters on target permanent."}
players:
  Alice: {battlefield: [{card: Relic, counters: {+1/+1: 3, +1/+0: 1, -1/-0: 1}}], hand: [Wilt]}
  Bob: {}
script:
  - {cast: Wilt, targets: [Relic]}
  - resolve: all
  - expect: {Relic: {counters: {+1/+1: 1, -1/-1: 0, +1/+0: 1, -1/-0: 1}}}
---
title: Counters beyond a permanent's limit are removed
cards:
  - {name: Dream, cost: "{0}", type: Instant, text: "Put three dream counters on target creature."}
  - {name: Sleeper, cost: "{0}", type: Creature — Wizard, pt: 1/1, text: "This creature can't have more than seven dream counters on it."}
players:
  Alice: {battlefield: [{card: Sleeper, counters: {dream: 6, charge: 9}}], hand: [Dream]}
  Bob: {}
script:
  - {cast: Dream, targets: [Sleeper]}
  - resolve: all
  - expect: {Sleeper: {counters: {dream: 7, charge: 9}}}
---
title: A counter that can't arrive does not leave, and one that isn't there does not arrive
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Wall, cost: "{0}", type: Creature — Wall, pt: 0/8}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Shift, cost: "{0}", type: Artifact, text: "{0}: Move a +1/+1 counter from target creature onto target creature."}
players:
  Alice: {battlefield: [Shift, {card: Cub, counters: {+1/+1: 1}}, Ox, Wall, Tatterkite, Hardened Scales], hand: [Slay]}
  Bob: {}
script:
  - {activate: Shift, targets: [Cub, Tatterkite]}
  - {activate: Shift, targets: [Cub, Cub]}
  - {activate: Shift, targets: [Ox, Wall]}
  - {activate: Shift, targets: [Cub, Ox]}
  - {cast: Slay, targets: [Ox]}
  - resolve: all
  - expect: {Cub: {pt: 3/3}, Wall: {pt: 0/8}}
---
title: Counters that a permanent enters with are put on it, by its controller
cards:
  - {name: Hydra, cost: "{0}", type: Creature — Hydra, pt: 1/1, text: "This creature enters with two +1/+1 counters on it."}
  - {name: Clerk, cost: "{0}", type: Enchantment, text: "Whenever you put one or more +1/+1 counters on a creature, you gain 1 life."}
  - {name: Raise, cost: "{0}", type: Sorcery, text: "Return target creature card from a graveyard to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [Clerk], hand: [Raise]}
  Bob: {battlefield: [Clerk], graveyard: [Hydra]}
script:
  - {cast: Raise, targets: [Hydra]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 21}}
---
title: The Nth counter triggers when the count passes N, and only then
cards:
  - {name: Plan, cost: "{0}", type: Enchantment, text: "When the fourth plan counter is put on this enchantment, you gain 1 life.\n{0}: Put three plan counters on this enchantment."}
players:
  Alice: {battlefield: [Plan]}
  Bob: {}
script:
  - activate: Plan
  - resolve: all
  - expect: {Alice: {life: 20}}
  - activate: Plan
  - resolve: all
  - expect: {Alice: {life: 21}}
  - activate: Plan
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A sacrificed permanent passes on as many of each kind as it had
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Seed, cost: "{0}", type: Creature — Plant, pt: 1/1, text: "Sacrifice this creature: Put its counters on target creature."}
players:
  Alice: {battlefield: [{card: Seed, counters: {+1/+1: 2, flying: 1}}, Cub]}
  Bob: {}
script:
  - {activate: Seed, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {pt: 4/4, has: flying}}

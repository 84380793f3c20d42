title: Targets are fixed as the ability is activated
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Pinger, cost: "{0}", type: Creature — Wizard, pt: 1/1, text: "{0}: This creature deals 1 damage to any target."}
players:
  Alice: {battlefield: [Pinger], hand: [Slay]}
  Bob: {battlefield: [Cub, Ox]}
script:
  - {activate: Pinger, targets: [Cub]}
  - {cast: Slay, targets: [Cub]}
  - resolve: all
  - expect: {Ox: {damage: 0}, Bob: {life: 20}, Pinger: {damage: 0}}
---
title: An Aura spell targets, and the Aura on the battlefield does not
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Veil, cost: "{0}", type: Instant, text: "Target permanent gains shroud until end of turn."}
players:
  Alice: {battlefield: [Cub], hand: [2 Flight, Veil], mana: UU}
  Bob: {}
script:
  - {cast: Flight, targets: [Cub]}
  - resolve: all
  - {cast: Flight, targets: [Cub]}
  - {cast: Veil, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {has: flying}, Alice: {graveyard: {Flight: 1}, battlefield: {Flight: 1}}}
---
title: A trigger's target is chosen as it goes on the stack
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Veil, cost: "{0}", type: Instant, text: "Target permanent gains shroud until end of turn."}
  - {name: Idol, cost: "{0}", type: Artifact, text: "When this artifact enters, destroy target creature."}
players:
  Alice: {hand: [Idol]}
  Bob: {battlefield: [Cub, Ox], hand: [Veil]}
script:
  - cast: Idol
  - choose: Ox
  - resolve: 1
  - {cast: Veil, by: Bob, targets: [Ox]}
  - resolve: all
  - expect: {Bob: {battlefield: 2}}
---
title: Equip targets
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Veil, cost: "{0}", type: Instant, text: "Target permanent gains shroud until end of turn."}
  - {name: Blade, cost: "{0}", type: Artifact — Equipment, text: "Equipped creature gets +1/+1.\nEquip {0}"}
players:
  Alice: {battlefield: [Cub, Blade], hand: [Veil]}
  Bob: {}
script:
  - {activate: Blade, targets: [Cub]}
  - {cast: Veil, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {pt: 2/2}}
  - {activate: Blade, targets: [Cub], refused: true}
---
title: One object may be chosen once for each use of the word "target"
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Turn Aside, cost: "{0}", type: Instant, text: "You may choose new targets for target spell."}
  - {name: Pair, cost: "{0}", type: Instant, text: "Two target creatures each get +1/+1 until end of turn."}
  - {name: Twice, cost: "{0}", type: Instant, text: "Target creature gets +1/+1 until end of turn. Target creature gets +2/+2 until end of turn."}
players:
  Alice: {battlefield: [Cub, Ox], hand: [Pair, Twice, Turn Aside]}
  Bob: {}
script:
  - {cast: Pair, targets: [Cub, Cub], refused: true}
  - {cast: Twice, targets: [Cub, Cub]}
  - resolve: all
  - expect: {Cub: {pt: 5/5}}
  - {cast: Pair, targets: [Cub, Ox]}
  - {cast: Turn Aside, targets: [Pair]}
  - choose: Cub
  - {choose: Cub, refused: true}
  - resolve: all
  - expect: {Cub: {pt: 6/6}, Ox: {pt: 5/5}}
---
title: Any target is a creature, a player, a planeswalker or a battle
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Seer, cost: "{0}", type: Legendary Planeswalker — Jace, loyalty: 3, text: "+1: You gain 1 life.\n0: You gain 2 life.\n−X: You gain X life."}
players:
  Alice: {battlefield: [Relic, Cub, Seer, Invasion of Zendikar], hand: [Zap, Ox]}
  Bob: {}
script:
  - cast: Ox
  - {cast: Zap, targets: [Relic], refused: true}
  - {cast: Zap, targets: [Ox], refused: true}
  - {cast: Zap, targets: [Cub], dry_run: true}
  - {cast: Zap, targets: [Seer], dry_run: true}
  - {cast: Zap, targets: [Invasion of Zendikar], dry_run: true}
  - {cast: Zap, targets: [Alice], dry_run: true}
---
title: A spell can't target itself, even when its target is changed
cards:
  - {name: Deny, cost: "{0}", type: Instant, text: "Counter target spell."}
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Turn Aside, cost: "{0}", type: Instant, text: "You may choose new targets for target spell."}
players:
  Alice: {hand: [Mend, Turn Aside]}
  Bob: {hand: [Deny]}
script:
  - {cast: Deny, by: Bob, targets: [Deny], refused: true}
  - cast: Mend
  - {cast: Deny, by: Bob, targets: [Mend]}
  - {cast: Turn Aside, targets: [Deny]}
  - {choose: Deny, refused: true}
  - choose: Mend
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: A spell with no targets chosen resolves, and one whose only target is gone does not
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Nudge, cost: "{0}", type: Instant, text: "Tap up to one target creature. You gain 1 life."}
players:
  Alice: {battlefield: [Cub], hand: [2 Nudge, Slay]}
  Bob: {}
script:
  - {cast: Nudge, targets: []}
  - resolve: all
  - expect: {Alice: {life: 21}}
  - {cast: Nudge, targets: [Cub]}
  - {cast: Slay, targets: [Cub]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: Targets are all changed, or none is
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Pair, cost: "{0}", type: Instant, text: "Target creature gets +1/+1 until end of turn. Target player gains 1 life."}
  - {name: Deflect, cost: "{0}", type: Instant, text: "Change the targets of target spell."}
players:
  Alice: {battlefield: [Cub], hand: [2 Pair, 2 Deflect, Ox]}
  Bob: {}
script:
  - {cast: Pair, targets: [Cub, Alice]}
  - {cast: Deflect, targets: [Pair]}
  - resolve: all
  - expect: {Cub: {pt: 3/3}, Alice: {life: 21}}
  - cast: Ox
  - resolve: all
  - {cast: Pair, targets: [Cub, Alice]}
  - {cast: Deflect, targets: [Pair]}
  - resolve: all
  - expect: {Ox: {pt: 5/5}, Bob: {life: 21}}
---
title: Any number of the targets may be changed
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Pair, cost: "{0}", type: Instant — Arcane, text: "Target creature gets +1/+1 until end of turn. Target player gains 1 life."}
players:
  Alice: {battlefield: [Cub, Ox], hand: [Pair, Sideswipe], mana: RR}
  Bob: {}
script:
  - {cast: Pair, targets: [Cub, Alice]}
  - {cast: Sideswipe, targets: [Pair]}
  - choose: Cub
  - choose: Bob
  - resolve: all
  - expect: {Cub: {pt: 3/3}, Bob: {life: 21}}
---
title: An illegal target may be kept, but not newly chosen
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Wall, cost: "{0}", type: Creature — Wall, pt: 0/8}
  - {name: Veil, cost: "{0}", type: Instant, text: "Target permanent gains shroud until end of turn."}
  - {name: Turn Aside, cost: "{0}", type: Instant, text: "You may choose new targets for target spell."}
  - {name: Pair, cost: "{0}", type: Instant, text: "Target creature gets +1/+1 until end of turn. Target creature gets +2/+2 until end of turn."}
players:
  Alice: {battlefield: [Cub, Ox, Wall], hand: [Pair, Veil, Turn Aside]}
  Bob: {}
script:
  - {cast: Pair, targets: [Cub, Ox]}
  - {cast: Veil, targets: [Cub]}
  - resolve: 1
  - {cast: Turn Aside, targets: [Pair]}
  - choose: Cub
  - {choose: Cub, refused: true}
  - choose: Wall
  - resolve: all
  - expect: {Cub: {pt: 2/2}, Ox: {pt: 4/4}, Wall: {pt: 2/10}}
---
title: New targets keep the old division
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Wall, cost: "{0}", type: Creature — Wall, pt: 0/8}
  - {name: Turn Aside, cost: "{0}", type: Instant, text: "You may choose new targets for target spell."}
  - {name: Spray, cost: "{0}", type: Instant, text: "Spray deals 4 damage divided as you choose among any number of targets."}
players:
  Alice: {battlefield: [Wall], hand: [Spray, Turn Aside]}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Spray, targets: [Ox, Bob]}
  - choose: {divide: {Ox: 3, Bob: 1}}
  - {cast: Turn Aside, targets: [Spray]}
  - choose: Wall
  - choose: Alice
  - resolve: all
  - expect: {Wall: {damage: 3}, Alice: {life: 19}}
---
title: New targets must suit the mode that was chosen
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Relic, cost: "{0}", type: Artifact}
  - {name: Turn Aside, cost: "{0}", type: Instant, text: "You may choose new targets for target spell."}
  - {name: Charm, cost: "{0}", type: Instant, text: "Choose one —\n• Destroy target artifact.\n• Destroy target creature."}
players:
  Alice: {battlefield: [Relic, Cub, Ox], hand: [Charm, Turn Aside]}
  Bob: {}
script:
  - {cast: Charm, targets: [Cub], modes: [2]}
  - {cast: Turn Aside, targets: [Charm]}
  - {choose: Relic, refused: true}
  - choose: Ox
  - resolve: all
  - expect: {Alice: {battlefield: {Relic: 1, Cub: 1, Ox: 0}}}
---
title: Targets are counted as they were chosen, the same one twice and those that are gone
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Twice, cost: "{0}", type: Instant, text: "Target creature gets +1/+1 until end of turn. Target creature gets +2/+2 until end of turn."}
  - {name: Scorn, cost: "{0}", type: Instant, text: "Counter target spell with a single target."}
players:
  Alice: {battlefield: [Cub, Ox], hand: [2 Twice, Slay, Scorn]}
  Bob: {}
script:
  - {cast: Twice, targets: [Cub, Cub]}
  - {cast: Scorn, targets: [Twice], refused: true}
  - resolve: all
  - {cast: Twice, targets: [Cub, Ox]}
  - {cast: Slay, targets: [Ox]}
  - {cast: Scorn, targets: [Slay], dry_run: true}
  - resolve: 1
  - {cast: Scorn, targets: [Twice], refused: true}
---
title: What a spell targets is judged as it is now, and not at all once it has gone
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Zap, cost: "{0}", type: Instant, text: "Zap deals 2 damage to any target."}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Steal, cost: "{0}", type: Instant, text: "Gain control of target permanent."}
  - {name: Veil, cost: "{0}", type: Instant, text: "Target permanent gains shroud until end of turn."}
  - {name: Scorn, cost: "{0}", type: Instant, text: "Counter target spell that targets a creature you control."}
players:
  Alice: {battlefield: [Cub], hand: [Zap, Scorn, Steal, Veil, Slay]}
  Bob: {battlefield: [Ox]}
script:
  - {cast: Zap, targets: [Ox]}
  - {cast: Scorn, targets: [Zap], refused: true}
  - {cast: Steal, targets: [Ox]}
  - resolve: 1
  - {cast: Scorn, targets: [Zap], dry_run: true}
  - {cast: Slay, targets: [Ox]}
  - resolve: 1
  - {cast: Scorn, targets: [Zap], refused: true}
---
title: A spell targets only one creature if it names it twice, but not if another target has gone
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Twice, cost: "{0}", type: Instant, text: "Target creature gets +1/+1 until end of turn. Target creature gets +2/+2 until end of turn."}
  - {name: Scorn, cost: "{0}", type: Instant, text: "Counter target spell that targets only a single creature."}
players:
  Alice: {battlefield: [Cub, Ox], hand: [2 Twice, Slay, Scorn]}
  Bob: {}
script:
  - {cast: Twice, targets: [Cub, Cub]}
  - {cast: Scorn, targets: [Twice], dry_run: true}
  - resolve: all
  - {cast: Twice, targets: [Cub, Ox]}
  - {cast: Slay, targets: [Ox]}
  - resolve: 1
  - {cast: Scorn, targets: [Twice], refused: true}
---
title: What is not a target is chosen on resolution, and shroud does not matter
cards:
  - {name: Bless, cost: "{0}", type: Instant, text: "Put a +1/+1 counter on a creature you control. You gain 1 life."}
  - {name: Lurker, cost: "{0}", type: Creature — Beast, pt: 1/1, text: "Flash\nShroud"}
  - {name: Mask, cost: "{0}", type: Enchantment, text: "You have shroud."}
players:
  Alice: {battlefield: [Mask], hand: [Bless, Lurker]}
  Bob: {}
script:
  - cast: Bless
  - cast: Lurker
  - resolve: all
  - expect: {Lurker: {pt: 2/2}, Alice: {life: 21}}

title: A noncreature that is put in attacking enters, and does not attack
cards:
  - {name: Supply Drop, cost: "{0}", type: Instant, text: "Put a permanent card from your hand onto the battlefield tapped and attacking."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Supply Drop, Sol Ring]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - cast: Supply Drop
  - resolve: all
  - expect: {Sol Ring: {tapped: true, is_not: attacking}}
---
title: A defending player's creature that is put in attacking does not attack
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 1/1 white Soldier creature token that's tapped and attacking."}
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {hand: [Muster]}
script:
  - attack: [Grizzly Bears]
  - {cast: Muster, by: Bob}
  - resolve: all
  - expect: {Soldier: {is_not: attacking}}
  - go_to: main2
  - expect: {Alice: {life: 20}, Bob: {life: 18}}
---
title: A ninja that would attack a planeswalker that has left does not attack
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Ornithopter, 2 Island], hand: [Ninja of the Deep Hours, Slay]}
  Bob: {battlefield: [Sage]}
script:
  - attack: {Ornithopter: Sage}
  - go_to: blockers
  - activate: Ninja of the Deep Hours
  - {cast: Slay, targets: [Sage]}
  - resolve: all
  - expect: {Ninja of the Deep Hours: {tapped: true, is_not: attacking}}
---
title: A ninja that would attack a player who has left does not attack
cards:
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
players:
  Alice: {battlefield: [Ornithopter, 2 Island], hand: [Ninja of the Deep Hours, Oust Player]}
  Bob: {}
  Carol: {}
script:
  - attack: {Ornithopter: Bob}
  - go_to: blockers
  - activate: Ninja of the Deep Hours
  - {cast: Oust Player, targets: [Bob]}
  - resolve: all
  - expect: {Ninja of the Deep Hours: {tapped: true, is_not: attacking}}
---
title: What enters attacking after blocks is unblocked
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 1/1 white Soldier creature token that's tapped and attacking."}
  - {name: Smite Free, cost: "{0}", type: Instant, text: "Destroy target unblocked creature."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Muster]}
  Bob: {battlefield: [Wall of Stone], hand: [Smite Free]}
script:
  - attack: [Grizzly Bears]
  - block: {Wall of Stone: Grizzly Bears}
  - cast: Muster
  - resolve: all
  - {cast: Smite Free, targets: [Soldier], by: Bob, dry_run: true}
  - go_to: main2
  - expect: {Bob: {life: 19}}
---
title: A token can't enter blocking what attacks another player
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
  Carol: {battlefield: [2 Plains], hand: [Flash Foliage], mana: GGG}
script:
  - attack: {Grizzly Bears: Bob}
  - go_to: blockers
  - {cast: Flash Foliage, targets: [Grizzly Bears], by: Carol, refused: true}
---
title: A creature that is also a battle enters, and does not attack
cards:
  - {name: Supply Drop, cost: "{0}", type: Instant, text: "Put a permanent card from your hand onto the battlefield tapped and attacking."}
  - {name: Walking Fort, cost: "{0}", type: Battle Creature — Wall, pt: 3/3, defense: 4}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Supply Drop, Walking Fort]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - cast: Supply Drop
  - resolve: all
  - expect: {Walking Fort: {tapped: true, is_not: attacking}}
---
title: Only creatures attack and block, and neither a creature nor one's own planeswalker is attacked
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
players:
  Alice: {battlefield: [Grizzly Bears, Smuggler's Copter, Sage]}
  Bob: {battlefield: [Hill Giant, Sol Ring]}
script:
  - {attack: [Smuggler's Copter], refused: "506.3"}
  - {attack: {Grizzly Bears: Hill Giant}, refused: "506.3"}
  - {attack: {Grizzly Bears: Sage}, refused: "506.3"}
  - attack: [Grizzly Bears]
  - {block: {Sol Ring: Grizzly Bears}, refused: "506.3"}
---
title: An effect can't make a battle an attacking creature
cards:
  - {name: Fortify Arms, cost: "{0}", type: Instant, text: "Target permanent becomes a battle in addition to its other types until end of turn."}
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: "Tahngarth, First Mate", tapped: true, counters: {defense: 1}}], hand: [Fortify Arms]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Carol}
  - {cast: Fortify Arms, targets: ["Tahngarth, First Mate"], by: Bob}
  - resolve: all
  - expect: {"Tahngarth, First Mate": {controller: Alice, is_not: attacking}}
---
title: An effect can't make a creature attack a player who has left
cards:
  - {name: Oust Player, cost: "{0}", type: Instant, text: "Target player loses the game."}
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Oust Player]}
  Bob: {battlefield: [{card: "Tahngarth, First Mate", tapped: true}]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Carol}
  - {cast: Oust Player, targets: [Carol]}
  - resolve: all
  - expect: {"Tahngarth, First Mate": {controller: Alice, is_not: attacking}}
---
title: Its controller chooses what a token that enters attacking attacks, and it never attacked
cards:
  - {name: Sage, cost: "{0}", type: Planeswalker — Jace, loyalty: 5, text: "+1: You gain 1 life."}
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 1/1 white Soldier creature token that's tapped and attacking."}
players:
  Alice: {battlefield: [Grizzly Bears, Raid Bombardment], hand: [Muster]}
  Bob: {}
  Carol: {battlefield: [Sage]}
script:
  - attack: {Grizzly Bears: Bob}
  - resolve: all
  - cast: Muster
  - choose: Sage
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 17}, Carol: {life: 20}, Sage: {counters: {loyalty: 4}}}
---
title: A token enters attacking although no creature could be declared
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 1/1 white Soldier creature token that's tapped and attacking."}
players:
  Alice: {hand: [Muster]}
  Bob: {battlefield: [Moat, Ghostly Prison]}
script:
  - go_to: attackers
  - cast: Muster
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 19}}
---
title: A token that enters blocking never blocked, but the attacker becomes blocked by it
cards:
  - {name: Brawler, cost: "{0}", type: Creature — Beast, pt: 0/9, text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."}
  - {name: Watchtower, cost: "{0}", type: Artifact, text: "Whenever a creature you control blocks, you gain 1 life.\nWhenever a creature you control blocks a creature, you gain 10 life."}
players:
  Alice: {battlefield: [Brawler]}
  Bob: {battlefield: [Watchtower, 3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Brawler]
  - go_to: blockers
  - {cast: Flash Foliage, targets: [Brawler], by: Bob}
  - resolve: all
  - expect: {Saproling: {is: blocking}, Alice: {life: 31}, Bob: {life: 20}}
---
title: An attacker becomes blocked once, and by each creature, one that enters blocking too
cards:
  - {name: Brawler, cost: "{0}", type: Creature — Beast, pt: 0/9, text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."}
players:
  Alice: {battlefield: [Brawler]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, 3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Brawler]
  - block: {Grizzly Bears: Brawler, Hill Giant: Brawler}
  - resolve: all
  - expect: {Alice: {life: 41}}
  - {cast: Flash Foliage, targets: [Brawler], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 51}}
---
title: An attacker that an effect blocks is not blocked by a creature
cards:
  - {name: Brawler, cost: "{0}", type: Creature — Beast, pt: 0/9, text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."}
players:
  Alice: {battlefield: [Brawler]}
  Bob: {battlefield: [Trap Runner]}
script:
  - attack: [Brawler]
  - go_to: blockers
  - {activate: Trap Runner, targets: [Brawler], by: Bob}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: A token enters blocking what it could not be declared to block
players:
  Alice: {battlefield: [Phantom Warrior]}
  Bob: {battlefield: [3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Phantom Warrior]
  - go_to: blockers
  - {cast: Flash Foliage, targets: [Phantom Warrior], by: Bob}
  - go_to: main2
  - expect: {Bob: {life: 20}}
---
title: A token does not enter blocking a creature that has left combat
cards:
  - {name: Stand Down, cost: "{0}", type: Instant, text: "Remove target creature from combat."}
players:
  Alice: {battlefield: [Craw Wurm], hand: [Stand Down]}
  Bob: {battlefield: ["Brimaz, King of Oreskos"]}
script:
  - attack: [Craw Wurm]
  - block: {"Brimaz, King of Oreskos": Craw Wurm}
  - {cast: Stand Down, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Soldier: {controller: Bob}}
  - expect: {Cat Soldier Token: {is_not: blocking}}

title: Ghyrson Starn adds to exactly 1 damage, and not to more
players:
  Alice: {battlefield: ["Ghyrson Starn, Kelermorph", Prodigal Pyromancer, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: Taii Wakeen compares damage with toughness before wither has shrunk it
players:
  Alice: {battlefield: ["Taii Wakeen, Perfect Shot", 4 Mountain], hand: [Puncture Blast, Shock]}
  Bob: {battlefield: [Hill Giant, Llanowar Elves]}
script:
  - {cast: Puncture Blast, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
---
title: Hordewing Skaab counts an opponent whom the damage has put out of the game
players:
  Alice: {battlefield: [Hordewing Skaab, Walking Corpse]}
  Bob: {life: 1}
  Carol: {}
script:
  - attack: {Hordewing Skaab: Bob, Walking Corpse: Carol}
  - go_to: main2
  - expect: {Alice: {hand: 0, graveyard: 2}}
---
title: Tymna counts an opponent who was dealt combat damage and has left the game (800.4i)
players:
  Alice: {battlefield: [Tymna the Weaver, Grizzly Bears]}
  Bob: {life: 1}
  Carol: {}
script:
  - attack: {Grizzly Bears: Bob}
  - go_to: main2
  - resolve: all
  - choose: yes
  - expect: {Alice: {hand: 1, life: 19}}
---
title: Mindblade Render triggers once for Warriors that hit two opponents
players:
  Alice: {battlefield: [Mindblade Render, Elvish Warrior]}
  Bob: {}
  Carol: {}
script:
  - attack: {Mindblade Render: Bob, Elvish Warrior: Carol}
  - go_to: main2
  - expect: {Alice: {hand: 1, life: 19}}
---
title: Needle Drop can target only what has been dealt damage this turn
players:
  Alice: {battlefield: [2 Mountain], hand: [Needle Drop, Shock]}
  Bob: {}
script:
  - {cast: Needle Drop, targets: [Bob], refused: true}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Needle Drop, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Hope of Ghirapur targets only a player whom it has dealt combat damage
players:
  Alice: {battlefield: [Hope of Ghirapur]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {activate: Hope of Ghirapur, targets: [Bob], refused: true}
  - attack: [Hope of Ghirapur]
  - go_to: main2
  - {activate: Hope of Ghirapur, targets: [Bob]}
  - resolve: all
  - {cast: Shock, by: Bob, targets: [Alice], refused: true}
---
title: Palladia-Mors has no hexproof in the turns after it has dealt damage
players:
  Alice: {battlefield: ["Palladia-Mors, the Ruiner"]}
  Bob: {}
script:
  - expect: {"Palladia-Mors, the Ruiner": {has: [hexproof]}}
  - attack: ["Palladia-Mors, the Ruiner"]
  - go_to: {turn: 2, step: main1}
  - expect: {"Palladia-Mors, the Ruiner": {lacks: [hexproof]}}
---
title: A Zubera that has died knows how much damage it was dealt
players:
  Alice: {battlefield: [Rushing-Tide Zubera, 2 Mountain], hand: [2 Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Rushing-Tide Zubera]}
  - {cast: Shock, targets: [Rushing-Tide Zubera]}
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Imodane repeats the damage to the one target, and not that to a player
players:
  Alice: {battlefield: ["Imodane, the Pyrohammer", 3 Mountain], hand: [Char]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {cast: Char, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 16}}
---
title: Mangara's Equity strikes the creature that dealt the damage
players:
  Alice: {battlefield: [Prodigal Pyromancer]}
  Bob: {battlefield: [Mangara's Equity, Serra Angel]}
script:
  - {choose: red, by: Bob}
  - {activate: Prodigal Pyromancer, targets: [Serra Angel]}
  - resolve: all
  - expect: {Alice: {graveyard: 1}, Serra Angel: {damage: 1}}
---
title: Each creature deals its own power to itself
players:
  Alice: {battlefield: [5 Plains, Giant Spider], hand: [Wave of Reckoning]}
  Bob: {battlefield: [Vampire Nighthawk]}
script:
  - cast: Wave of Reckoning
  - resolve: all
  - expect: {Giant Spider: {damage: 2}, Bob: {life: 22, graveyard: 1}}
---
title: Fireball is divided among the targets that are still legal
players:
  Alice: {battlefield: [8 Mountain], hand: [Fireball]}
  Bob: {battlefield: [Mogg Fanatic, Giant Spider]}
script:
  - {cast: Fireball, x: 5, targets: [Bob, Giant Spider, Mogg Fanatic]}
  - {activate: Mogg Fanatic, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Bob: {life: 18}, Giant Spider: {damage: 2}}
---
title: The prey's controller divides its damage among the Wolves
players:
  Alice: {battlefield: [Master of the Wild Hunt, Timberpack Wolf, Young Wolf]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Master of the Wild Hunt, targets: [Hill Giant]}
  - resolve: all
  - {choose: {divide: {Timberpack Wolf: 3}}, by: Bob}
  - expect: {Alice: {graveyard: {Timberpack Wolf: 1}}, Young Wolf: {pt: 1/1, damage: 0}, Bob: {graveyard: 1}}
---
title: The Last Agni Kai adds the excess that the opponent's creature is dealt
players:
  Alice: {battlefield: [2 Mountain, Craw Wurm], hand: [The Last Agni Kai]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: The Last Agni Kai, targets: [Craw Wurm, Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {mana: RRRR}}
---
title: Under Zilortha, lethal damage goes by power
players:
  Alice: {battlefield: ["Zilortha, Strength Incarnate", Giant Spider, Ornithopter, 2 Mountain], hand: [Shock, Lightning Bolt]}
  Bob: {}
script:
  - {cast: Shock, targets: [Giant Spider]}
  - {cast: Lightning Bolt, targets: ["Zilortha, Strength Incarnate"]}
  - resolve: all
  - expect: {Alice: {battlefield: {Giant Spider: 0, Ornithopter: 1}}, "Zilortha, Strength Incarnate": {damage: 3}}
---
title: Archon of Coronation's monarch loses no life from damage, and lifelink still works
players:
  Alice: {battlefield: [Vampire Nighthawk]}
  Bob: {battlefield: [Archon of Coronation], monarch: true}
script:
  - attack: [Vampire Nighthawk]
  - go_to: main2
  - expect: {Alice: {life: 22, monarch: true}, Bob: {life: 20}}
---
title: The player whom Bladegriff Prototype hits chooses its target
players:
  Alice: {battlefield: [Bladegriff Prototype]}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
script:
  - attack: {Bladegriff Prototype: Carol}
  - go_to: main2
  - {choose: Hill Giant, by: Carol}
  - expect: {Carol: {graveyard: 1}, Bob: {graveyard: 0}}
---
title: Foray of Orcs deals the Army's power, not the target's
players:
  Alice: {battlefield: [4 Mountain], hand: [Foray of Orcs]}
  Bob: {battlefield: [Serra Angel]}
script:
  - cast: Foray of Orcs
  - resolve: all
  - expect: {Serra Angel: {damage: 2}}
---
title: Inferno of the Star Mounts strikes only as its power becomes exactly 20
players:
  Alice: {battlefield: [{card: Inferno of the Star Mounts, counters: {+1/+1: 13}}, 2 Mountain]}
  Bob: {life: 50}
script:
  - activate: Inferno of the Star Mounts
  - resolve: all
  - choose: Bob
  - activate: Inferno of the Star Mounts
  - resolve: all
  - expect: {Bob: {life: 30}}
---
title: Basalt Ravager counts the largest group with one type in common
players:
  Alice: {battlefield: [Llanowar Elves, Elvish Warrior, Mindblade Render, 4 Mountain], hand: [Basalt Ravager]}
  Bob: {}
script:
  - cast: Basalt Ravager
  - resolve: all
  - choose: Bob
  - expect: {Bob: {life: 18}}
---
title: Niv-Mizzet, Guildpact counts each pair of colors once
players:
  Alice: {battlefield: ["Niv-Mizzet, Guildpact", 2 Watchwolf, Ember Idol]}
  Bob: {}
cards: [{name: Ember Idol, cost: "{B}{R}", type: Artifact}]
script:
  - attack: ["Niv-Mizzet, Guildpact"]
  - go_to: main2
  - choose: Bob
  - choose: Alice
  - expect: {Alice: {life: 22, hand: 2}, Bob: {life: 12}}
---
title: Mind Bomb spares each player as much as they discard
players:
  Alice: {battlefield: [Island], hand: [Mind Bomb]}
  Bob: {hand: [Forest, Plains]}
script:
  - cast: Mind Bomb
  - resolve: all
  - {choose: [Forest, Plains], by: Bob}
  - expect: {Alice: {life: 17}, Bob: {life: 19}}
---
title: Lava Storm's caster chooses its victims as it resolves
players:
  Alice: {battlefield: [5 Mountain, Hill Giant], hand: [Lava Storm]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - cast: Lava Storm
  - resolve: all
  - choose: {option: blocking}
  - expect: {Hill Giant: {damage: 0}, Bob: {graveyard: 1}}
---
title: Rhuk takes the Equipment of a creature that has died
players:
  Alice: {battlefield: ["Rhuk, Hexgold Nabber", Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bonesplitter: {attached_to: "Rhuk, Hexgold Nabber"}}
---
title: Nelly Borca has the attacker draw too, once for two opponents
start: end
players:
  Alice: {battlefield: ["Nelly Borca, Impulsive Accuser"]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
  Carol: {}
  Dan: {}
script:
  - go_to: {turn: 2, step: main1}
  - attack: {Grizzly Bears: Carol, Hill Giant: Dan}
  - go_to: main2
  - expect: {Alice: {hand: 1}, Bob: {hand: 2}, Carol: {hand: 0}}
---
title: Dragon Cultist adds up what one source has dealt
format: commander
players:
  Alice: {battlefield: [Dragon Cultist, {card: "Isamaru, Hound of Konda", commander: true}, Fencing Ace, Forest], hand: [Giant Growth]}
  Bob: {}
script:
  - {cast: Giant Growth, targets: [Fencing Ace]}
  - resolve: all
  - attack: [Fencing Ace]
  - go_to: end
  - resolve: all
  - expect: {Alice: {battlefield: {Dragon: 1}}}
---
title: The Beast untaps for a creature that hits its owner, and for no other
players:
  Alice: {battlefield: ["The Beast, Deathless Prince", {card: Grizzly Bears, owner: Bob}, Hill Giant]}
  Bob: {}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: main2
  - expect: {Alice: {hand: 1}}
---
title: Keral Keep Disciples sees a Chandra's loyalty ability
players:
  Alice: {battlefield: [Keral Keep Disciples, Chandra Nalaar, Jace Beleren]}
  Bob: {}
script:
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - {activate: Chandra Nalaar, ability: 1, targets: [Alice]}
  - resolve: all
  - expect: {Bob: {life: 19}}

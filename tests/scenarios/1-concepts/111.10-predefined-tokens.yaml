title: A Treasure must tap for its mana, and Gold need not
cards:
  - {name: Hoard, cost: "{0}", type: Sorcery, text: "Create a tapped Treasure token and a tapped Gold token."}
players:
  Alice: {battlefield: [{token: Treasure}], hand: [Hoard]}
  Bob: {}
script:
  - activate: Treasure
  - choose: blue
  - cast: Hoard
  - resolve: all
  - {activate: Treasure, refused: true}
  - activate: Gold
  - choose: red
  - expect: {Alice: {mana: UR, battlefield: 1}, Treasure: {is: artifact, colors: ""}}
---
title: Food must tap for its life, and a Clue need not for its card
players:
  Alice: {battlefield: [{token: Food, tapped: true}, {token: Food}, {token: Clue, tapped: true}], mana: CCCCCC}
  Bob: {}
script:
  - activate: Food
  - {activate: Food, refused: true}
  - activate: Clue
  - resolve: all
  - expect: {Alice: {life: 23, hand: 1, mana: CC, battlefield: 1}}
---
title: A Walker is a black Zombie with that name
cards:
  - {name: Shamble, cost: "{0}", type: Sorcery, text: "Create a Walker token."}
  - {name: Roll Call, cost: "{0}", type: Enchantment, text: "Creatures named Walker get +0/+3."}
players:
  Alice: {battlefield: [Roll Call], hand: [Shamble]}
  Bob: {}
script:
  - cast: Shamble
  - resolve: all
  - expect: {Zombie: {pt: 2/5, colors: B}}
---
title: A Shard is an enchantment that scries and then draws
cards:
  - {name: Shatter, cost: "{0}", type: Sorcery, text: "Create a Shard token."}
players:
  Alice: {hand: [Shatter], mana: CC, library: [Forest, Island]}
  Bob: {}
script:
  - cast: Shatter
  - resolve: all
  - expect: {Shard: {is: enchantment, is_not: artifact}}
  - activate: Shard
  - choose: Forest
  - resolve: all
  - expect: {Alice: {hand: {Island: 1}, battlefield: 0, mana: ""}}
---
title: Blood needs a card to discard
players:
  Alice: {battlefield: [{token: Blood, count: 2}], hand: [Forest], mana: CC}
  Bob: {}
script:
  - activate: Blood
  - {activate: Blood, refused: true}
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 1}, graveyard: 1, mana: C, battlefield: 1}}
---
title: A Powerstone pays for artifacts and abilities only
cards:
  - {name: Sip, cost: "{1}", type: Instant, text: "You gain 1 life."}
  - {name: Font, cost: "{1}", type: Artifact, text: "{1}: You gain 1 life."}
players:
  Alice: {battlefield: [{token: Powerstone, count: 2}], hand: [Sip, Font]}
  Bob: {}
script:
  - {cast: Sip, refused: true}
  - cast: Font
  - resolve: all
  - activate: Font
  - expect: {Alice: {tapped: 2}}
---
title: Vibranium is an indestructible Powerstone
cards:
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Sip, cost: "{1}", type: Instant, text: "You gain 1 life."}
  - {name: Font, cost: "{1}", type: Artifact}
players:
  Alice: {battlefield: [{token: Vibranium}], hand: [Sip, Font, Slay]}
  Bob: {}
script:
  - {cast: Slay, targets: [Vibranium]}
  - resolve: all
  - {cast: Sip, refused: true}
  - cast: Font
  - expect: {Vibranium: {tapped: true, is: artifact}}
---
title: An Incubator transforms into a Phyrexian artifact creature
cards:
  - {name: Brood, cost: "{0}", type: Sorcery, text: "Incubate 3."}
players:
  Alice: {hand: [Brood], mana: CCCC}
  Bob: {}
script:
  - cast: Brood
  - resolve: all
  - expect: {Incubator: {is_not: creature}}
  - activate: Incubator
  - resolve: all
  - expect: {Phyrexian: {pt: 3/3, colors: "", is: artifact, is_not: Incubator}, Alice: {mana: CC}}
  - {activate: Phyrexian, refused: true}
---
title: The Cursed, Monster and Virtuous Roles change sizes
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Wall, cost: "{0}", type: Creature — Wall, pt: 0/8}
  - {name: Play, cost: "{0}", type: Artifact, text: "{0}: Create a Cursed Role token attached to target creature.\n{0}: Create a Monster Role token attached to target creature.\n{0}: Create a Virtuous Role token attached to target creature."}
players:
  Alice: {battlefield: [Play, {card: Ox, counters: {+1/+1: 1}}, Cub, Wall]}
  Bob: {}
script:
  - {activate: Play, targets: [Ox]}
  - {activate: Play, targets: [Cub], ability: 2}
  - {activate: Play, targets: [Wall], ability: 3}
  - resolve: all
  - expect: {Ox: {pt: 2/2}, Cub: {pt: 3/3, has: trample}, Wall: {pt: 3/11}}
---
title: The Royal Role gives ward, and the Wicked one hurts as it goes
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Slay, cost: "{0}", type: Instant, text: "Destroy target permanent."}
  - {name: Play, cost: "{0}", type: Artifact, text: "{0}: Create a Royal Role token attached to target creature.\n{0}: Create a Wicked Role token attached to target creature."}
players:
  Alice: {battlefield: [Play, Cub]}
  Bob: {hand: [Slay]}
script:
  - {activate: Play, targets: [Cub], ability: 2}
  - resolve: all
  - expect: {Cub: {pt: 3/3}}
  - {activate: Play, targets: [Cub]}
  - resolve: all
  - {cast: Slay, by: Bob, targets: [Cub]}
  - resolve: all
  - expect: {Cub: {pt: 3/3}, Bob: {life: 19}}
---
title: The Sorcerer and Young Hero Roles act on an attack
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Wall, cost: "{0}", type: Creature — Wall, pt: 0/8}
  - {name: Play, cost: "{0}", type: Artifact, text: "{0}: Create a Sorcerer Role token attached to target creature.\n{0}: Create a Young Hero Role token attached to target creature."}
players:
  Alice: {battlefield: [Play, Cub, Ox, Wall], library: [Forest, Island]}
  Bob: {}
script:
  - {activate: Play, targets: [Wall]}
  - {activate: Play, targets: [Cub], ability: 2}
  - {activate: Play, targets: [Ox], ability: 2}
  - resolve: all
  - attack: [Cub, Ox, Wall]
  - choose: Forest
  - resolve: all
  - expect: {Cub: {pt: 3/3}, Ox: {pt: 4/4}, Wall: {pt: 1/9}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Island: 1}}}
---
title: A Map, Junk and a Mutagen work only at sorcery speed
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 4/4}
  - {name: Mend, cost: "{0}", type: Instant, text: "You gain 1 life."}
players:
  Alice: {battlefield: [{token: Map}, {token: Junk}, {token: Mutagen}, Cub], hand: [Mend], mana: CC, library: [Forest, Island]}
  Bob: {battlefield: [Ox]}
script:
  - cast: Mend
  - {activate: Map, targets: [Cub], refused: true}
  - {activate: Junk, refused: true}
  - {activate: Mutagen, targets: [Ox], refused: true}
  - resolve: all
  - {activate: Map, targets: [Ox], refused: true}
  - {activate: Map, targets: [Cub]}
  - resolve: all
  - activate: Junk
  - resolve: all
  - play: Island
  - {activate: Mutagen, targets: [Ox]}
  - resolve: all
  - expect: {Ox: {pt: 5/5}, Alice: {hand: {Forest: 1}, battlefield: 2, mana: ""}}
---
title: A Lander finds a basic land, which enters tapped
players:
  Alice: {battlefield: [{token: Lander}], mana: CC, library: [Taiga, Forest]}
  Bob: {}
script:
  - activate: Lander
  - {choose: Taiga, refused: true}
  - choose: Forest
  - resolve: all
  - expect: {Forest: {tapped: true}, Alice: {battlefield: 1, mana: ""}}

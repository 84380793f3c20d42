title: "607.2i (1) Each of two kickers has its own trigger: the white one"
players:
  Alice: {hand: [Stormscape Battlemage], mana: UUUWBBB}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - cast: Stormscape Battlemage
  - choose: yes
  - choose: no
  - resolve: all
  - expect: {Alice: {life: 23}, Bob: {graveyard: 0}}
---
title: "607.2i (1) Each of two kickers has its own trigger: the black one"
players:
  Alice: {hand: [Stormscape Battlemage], mana: UUUWBBB}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - cast: Stormscape Battlemage
  - choose: no
  - choose: yes
  - resolve: all
  - choose: Runeclaw Bear
  - expect: {Alice: {life: 20}, Bob: {graveyard: 1}}
---
title: 607.4 (1) One choice of color is linked to two other abilities
players:
  Alice: {hand: [Paradise Plume, Shock, Giant Growth], battlefield: [Runeclaw Bear], mana: CCCC}
  Bob: {}
script:
  - cast: Paradise Plume
  - resolve: all
  - choose: red
  - activate: Paradise Plume
  - expect: {Alice: {mana: R}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 607.5 (1) Gained linked abilities see only what their own partner exiled
cards:
  - name: Trick Thief
    cost: "{1}"
    type: Creature — Shapeshifter
    pt: 3/4
    text: "{0}: This creature gains all activated abilities of target creature until your next turn."
players:
  Alice:
    battlefield: [{card: Trick Thief, as: thief}, Mountain, 4 Swamp, Forest]
    library: [Craw Wurm]
  Bob: {battlefield: [Arc-Slogger, Sisters of Stone Death, Runeclaw Bear]}
script:
  - {activate: thief, targets: [Arc-Slogger]}
  - resolve: all
  - {activate: thief, targets: [Bob], ability: "{R}"}
  - resolve: all
  - {activate: thief, targets: [Sisters of Stone Death], ability: "{0}"}
  - resolve: all
  - attack: [thief]
  - block: {Runeclaw Bear: thief}
  - {activate: thief, targets: [Runeclaw Bear], ability: "{B}{G}"}
  - resolve: all
  - {activate: thief, ability: "{2}{B}"}
  - resolve: all
  - {choose: Craw Wurm, refused: true}
  - expect: {Runeclaw Bear: {controller: Alice}, Alice: {exile: {Craw Wurm: 1}}}
---
title: 607.5 (1) Two gained pairs of linked abilities keep their cards apart
cards:
  - name: Cage Keeper
    cost: "{1}"
    type: Creature — Golem
    pt: 1/1
    text: |-
      {1}: Exile target card from a graveyard.
      {2}: You gain 1 life for each card exiled with this creature.
  - name: Crate Keeper
    cost: "{1}"
    type: Creature — Golem
    pt: 1/1
    text: |-
      {3}: Exile target card from a graveyard.
      {4}: You gain 10 life for each card exiled with this creature.
  - name: Trick Thief
    cost: "{1}"
    type: Creature — Shapeshifter
    pt: 3/4
    text: "{0}: This creature gains all activated abilities of target creature until your next turn."
players:
  Alice:
    battlefield: [{card: Trick Thief, as: thief}, Cage Keeper, Crate Keeper]
    graveyard: [Shock]
    mana: CCCCCCC
  Bob: {}
script:
  - {activate: thief, targets: [Cage Keeper]}
  - resolve: all
  - {activate: thief, targets: [Crate Keeper]}
  - resolve: all
  - {activate: thief, targets: [Shock], ability: "{1}"}
  - resolve: all
  - {activate: thief, ability: "{4}"}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {activate: thief, ability: "{2}"}
  - resolve: all
  - expect: {Alice: {life: 21}}
---
title: 607.5a (1) A copy that never chose a color has protection from none
players:
  Alice:
    battlefield: [{card: Unstable Shapeshifter, as: shifter}]
    hand: [{card: Voice of All, as: voice}, Shock]
    mana: WWWWR
  Bob: {}
script:
  - cast: voice
  - resolve: all
  - choose: red
  - expect: {shifter: {pt: 2/2, has: [flying]}}
  - {cast: Shock, targets: [voice], refused: "702.16b"}
  - {cast: Shock, targets: [shifter]}
  - resolve: all
  - expect: {Alice: {graveyard: {shifter: 1}}}
---
title: 607.5a (2) A color chosen for one copied ability is not chosen for another
players:
  Alice:
    battlefield: [Voice of All, Quirion Elves]
    hand: [{card: Vesuvan Doppelganger, as: double}]
    mana: UUUUU
  Bob: {}
script:
  - choose: red
  - choose: red
  - cast: double
  - resolve: all
  - choose: Voice of All
  - choose: blue
  - go_to: {turn: 3, step: upkeep}
  - choose: Quirion Elves
  - resolve: all
  - {activate: double, ability: 2}
  - expect: {double: {is: [Elf], tapped: true}, Alice: {mana: ""}}
---
title: The chosen type is cheaper, and is found on top
start: upkeep
players:
  Alice: {battlefield: [Herald's Horn, 3 Wastes, 2 Mountain], library: [Shivan Dragon]}
  Bob: {}
script:
  - choose: Dragon
  - resolve: all
  - go_to: main1
  - cast: Shivan Dragon
  - resolve: all
  - expect: {Alice: {battlefield: {Shivan Dragon: 1}}}
---
title: The imprint doubles it until the card is taken back
players:
  Alice: {hand: [Ugin's Labyrinth, Ulamog's Crusher]}
  Bob: {}
script:
  - play: Ugin's Labyrinth
  - resolve: all
  - {activate: Ugin's Labyrinth, ability: 1}
  - expect: {Alice: {mana: CC}}
  - go_to: {turn: 3, step: main1}
  - {activate: Ugin's Labyrinth, ability: 2}
  - resolve: all
  - go_to: {turn: 5, step: main1}
  - {activate: Ugin's Labyrinth, ability: 1}
  - expect: {Alice: {mana: C, hand: {Ulamog's Crusher: 1}}}
---
title: The exiled card sets X
players:
  Alice: {hand: [Disrupting Shoal, Counterspell]}
  Bob: {battlefield: [Plains, Mountain], hand: [Lightning Helix]}
script:
  - {cast: Lightning Helix, targets: [Alice], by: Bob}
  - {cast: Disrupting Shoal, targets: [Lightning Helix], x: 2}
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 20, exile: 1}}
---
title: Thirteen tokens go with the artifact
players:
  Alice: {battlefield: [2 Swamp, Glass-Cast Heart, {token: Blood, count: 13}]}
  Bob: {}
script:
  - {activate: Glass-Cast Heart, ability: 2}
  - resolve: all
  - expect: {Bob: {life: 7}, Alice: {battlefield: 2}}
---
title: The token brings back the card that was exiled for it
players:
  Alice: {battlefield: [2 Mountain, "Timothar, Baron of Bats", Barony Vampire], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Barony Vampire]}
  - choose: yes
  - go_to: {turn: 3, step: main1}
  - attack: [Bat]
  - go_to: end
  - expect: {Barony Vampire: {tapped: true}, Alice: {battlefield: {Bat: 0}}}
---
title: A card taken after the Fiend has left is gone for good
players:
  Alice: {battlefield: [Wastes, Swamp, Mountain], hand: [Mesmeric Fiend, Shock]}
  Bob: {hand: [Grizzly Bears]}
script:
  - cast: Mesmeric Fiend
  - resolve: 1
  - {cast: Shock, targets: [Mesmeric Fiend]}
  - resolve: all
  - expect: {Bob: {exile: 1}}
---
title: Cards that either ability exiled can be raised
players:
  Alice: {battlefield: [Yggdrasil, Rebirth Engine, 4 Wastes], library: [Craw Wurm]}
  Bob: {}
script:
  - {activate: Yggdrasil, Rebirth Engine, ability: 1}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - {activate: Yggdrasil, Rebirth Engine, ability: 2}
  - resolve: all
  - expect: {Craw Wurm: {has: haste}}
---
title: No token comes if it leaves before exiling
players:
  Alice: {battlefield: [2 Wastes, 4 Plains], hand: [2 Skyclave Apparition]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears, 2 Mountain], hand: [2 Shock]}
script:
  - cast: Skyclave Apparition
  - choose: Hill Giant
  - resolve: all
  - {cast: Shock, targets: [Skyclave Apparition], by: Bob}
  - resolve: all
  - expect: {Illusion: {pt: 4/4, controller: Bob}}
  - cast: Skyclave Apparition
  - choose: Grizzly Bears
  - resolve: 1
  - {cast: Shock, targets: [Skyclave Apparition], by: Bob}
  - resolve: all
  - expect: {Bob: {battlefield: {Illusion: 1}, exile: 2}}
---
title: 607.2a "Each other card exiled with" spares the one that has just been exiled
cards:
  - name: Trapdoor
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target permanent.
      {0}: Exile target permanent.
      {0}: Return target permanent to its owner's hand.
players:
  Alice: {battlefield: [Mimic Vat, Trapdoor, Runeclaw Bear, Gray Ogre]}
  Bob: {}
script:
  - {activate: Trapdoor, targets: [Runeclaw Bear]}
  - resolve: all
  - {activate: Trapdoor, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Alice: {exile: {Gray Ogre: 1}, graveyard: {Runeclaw Bear: 1}}}
---
title: Types are counted among its own exiled cards
players:
  Alice: {battlefield: [Keen-Eyed Curator, 3 Wastes]}
  Bob: {graveyard: [Ornithopter, Lightning Bolt, Forest], exile: [Divination]}
script:
  - {activate: Keen-Eyed Curator, targets: [Ornithopter]}
  - {activate: Keen-Eyed Curator, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {Keen-Eyed Curator: {pt: 3/3}}
  - {activate: Keen-Eyed Curator, targets: [Forest]}
  - resolve: all
  - expect: {Keen-Eyed Curator: {pt: 7/7}}
---
title: It gives the colors of what it exiled
players:
  Alice: {hand: [Pit of Offerings]}
  Bob: {graveyard: [Lightning Bolt, Grizzly Bears]}
script:
  - play: Pit of Offerings
  - choose: [Lightning Bolt]
  - resolve: all
  - expect: {Pit of Offerings: {could_produce: RC}}
---
title: A land makes its own color or the chosen one (607.2d)
players:
  Alice: {battlefield: [Thriving Bluff]}
  Bob: {}
script:
  - choose: green
  - expect: {Thriving Bluff: {could_produce: RG}}
---
title: The tokens created with it are linked to it (607.2c)
players:
  Alice: {hand: [Ornithopter, Memnite]}
  Bob: {battlefield: [Faerie Artisans, {token: Clue}]}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Memnite
  - resolve: all
  - expect: {Bob: {battlefield: {Memnite: 1, Ornithopter: 0, Clue: 1}}}

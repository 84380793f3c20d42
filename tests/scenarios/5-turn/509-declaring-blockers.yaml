title: A Wall needs no flying to block what only Walls and fliers can
players:
  Alice: {battlefield: [Elven Riders]}
  Bob: {battlefield: [Wall of Granite, Hill Giant]}
script:
  - attack: [Elven Riders]
  - {block: {Hill Giant: Elven Riders}, refused: true}
  - block: {Wall of Granite: Elven Riders}
---
title: 509.1b (1) A blocker must get past every kind of evasion that the attacker has
cards:
  - name: Gloom Kite
    cost: "{1}"
    type: Creature — Bird
    pt: 1/1
    text: Flying, shadow
players:
  Alice: {battlefield: [Gloom Kite]}
  Bob: {battlefield: [Air Elemental, Soltari Foot Soldier, {card: Gloom Kite, as: match}]}
script:
  - attack: [Gloom Kite]
  - {block: {Air Elemental: Gloom Kite}, refused: "509.1b"}
  - {block: {Soltari Foot Soldier: Gloom Kite}, refused: "509.1b"}
  - block: {match: Gloom Kite}
---
title: 509.3f (1) A blocker that turns white afterwards did not block as a white creature
cards:
  - name: Spite Toad
    cost: "{1}"
    type: Creature — Frog
    pt: 0/9
    text: Whenever this creature becomes blocked by a white creature, exile that creature at end of combat.
  - name: Dye Vat
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target creature becomes white until end of turn.
      {0}: Target creature becomes black until end of turn.
      {0}: Target creature becomes red until end of turn.
      {0}: Target creature becomes green until end of turn.
players:
  Alice: {battlefield: [Spite Toad, Dye Vat]}
  Bob: {battlefield: [Walking Corpse, Savannah Lions]}
script:
  - attack: [Spite Toad]
  - block: {Walking Corpse: Spite Toad, Savannah Lions: Spite Toad}
  - {activate: Dye Vat, targets: [Walking Corpse]}
  - resolve: all
  - go_to: main2
  - expect: {Walking Corpse: {colors: W}, Bob: {exile: {Savannah Lions: 1}}}
---
title: The attacker says how the creatures that must block do so
players:
  Alice: {battlefield: [5 Mountain, Brutal Hordechief, Craw Wurm]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - activate: Brutal Hordechief
  - resolve: all
  - attack: [Brutal Hordechief, Craw Wurm]
  - choose: Craw Wurm
  - go_to: end
  - expect: {Craw Wurm: {damage: 2}, Bob: {life: 15, graveyard: 1}}
---
title: It is blocked by every creature or by none
players:
  Alice: {battlefield: [Tromokratis]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Craw Wurm]}
script:
  - attack: [Tromokratis]
  - {block: {Grizzly Bears: Tromokratis, Hill Giant: Tromokratis}, by: Bob, refused: "509.1b"}
  - {block: {Grizzly Bears: Tromokratis, Hill Giant: Tromokratis, Craw Wurm: Tromokratis}, by: Bob}
  - go_to: end
  - expect: {Bob: {life: 20}}
---
title: An attacker becomes blocked by nothing
players:
  Alice: {battlefield: [Devoted Retainer]}
  Bob: {battlefield: [Trap Runner]}
script:
  - attack: [Devoted Retainer]
  - go_to: blockers
  - {activate: Trap Runner, targets: [Devoted Retainer], by: Bob}
  - go_to: end
  - expect: {Bob: {life: 20}, Devoted Retainer: {pt: 2/2}}
---
title: Unblocked attackers take the artifact
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [{card: Coveted Jewel, tapped: true}]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: end
  - expect: {Alice: {hand: 3}, Coveted Jewel: {controller: Alice, tapped: false}}
---
title: A creature that can block many is still one blocker
players:
  Alice: {battlefield: [Pathrazer of Ulamog]}
  Bob: {battlefield: [Palace Guard, 2 Grizzly Bears, 3 Forest]}
script:
  - attack: [Pathrazer of Ulamog]
  - {choose: [Forest, Forest, Forest], by: Bob}
  - {block: {Palace Guard: Pathrazer of Ulamog, Grizzly Bears: Pathrazer of Ulamog}, refused: true}
  - block: {Palace Guard: Pathrazer of Ulamog}
  - block: {Grizzly Bears: Pathrazer of Ulamog}
  - block: {Grizzly Bears: Pathrazer of Ulamog}
---
title: His token blocks what he blocks
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Brimaz, King of Oreskos]}
script:
  - attack: [Craw Wurm]
  - block: {Brimaz, King of Oreskos: Craw Wurm}
  - resolve: all
  - go_to: main2
  - expect: {Alice: {graveyard: 1}}
---
title: A creature is still blocking one that has left
players:
  Alice: {battlefield: [2 Swamp, Knight of Dusk]}
  Bob: {battlefield: [Mountain, Craw Wurm], hand: [Shock]}
script:
  - attack: [Knight of Dusk]
  - {block: {Craw Wurm: Knight of Dusk}, by: Bob}
  - {activate: Knight of Dusk, targets: [Craw Wurm]}
  - {cast: Shock, targets: [Knight of Dusk], by: Bob}
  - resolve: all
  - expect: {Bob: {graveyard: {Craw Wurm: 1}}}
---
title: Only a blocked creature is a target (509.1h)
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Ornithopter, Plains], hand: [Smite]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - block: {Ornithopter: Hill Giant}
  - {cast: Smite, by: Bob, targets: [Grizzly Bears], refused: true}
  - {cast: Smite, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {graveyard: {Hill Giant: 1}}}
---
title: Flying needs flying or reach, and a tapped creature can't block
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Imp, cost: "{B}", type: Creature — Imp, text: Flying, pt: 1/1}
players:
  Alice: {battlefield: [Imp]}
  Bob: {battlefield: [Cub, {card: Imp, tapped: true}, {card: Thornwall Sentinel, new: true}]}
script:
  - attack: [Imp]
  - {block: {Cub: Imp}, refused: "702.9"}
  - {block: {Bob's Imp: Alice's Imp}, refused: "509.1a"}
  - block: {Thornwall Sentinel: Imp}
  - go_to: main2
  - expect: {Alice: {graveyard: 1}}
---
title: Menace needs two, and trample needs lethal damage first
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Mite, cost: "{0}", type: Creature — Insect, pt: 1/1}
players:
  Alice: {battlefield: [Slagheap Brute]}
  Bob: {battlefield: [Mite, Cub]}
script:
  - attack: [Slagheap Brute]
  - {block: {Mite: Slagheap Brute}, refused: "702.111"}
  - block: {Mite: Slagheap Brute, Cub: Slagheap Brute}
  - {choose: {divide: {Mite: 1, Cub: 1, Bob: 2}}, refused: "702.19"}
  - choose: {divide: {Cub: 4}}
  - go_to: main2
  - expect: {Bob: {life: 20, graveyard: {Cub: 1, Mite: 0}}}
---
title: Landwalk, fear, shadow and unblockable
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Imp, cost: "{B}", type: Creature — Imp, text: Flying, pt: 1/1}
  - {name: Wader, cost: "{0}", type: Creature — Beast, text: Islandwalk, pt: 1/1}
  - {name: Dread Thing, cost: "{0}", type: Creature — Beast, text: Fear, pt: 1/1}
  - {name: Shade, cost: "{0}", type: Creature — Beast, text: Shadow, pt: 1/1}
  - {name: Sneak, cost: "{0}", type: Creature — Beast, text: This creature can't be blocked by creatures with power 2 or less., pt: 1/1}
players:
  Alice: {battlefield: [Wader, Dread Thing, Shade, Sneak]}
  Bob: {battlefield: [Island, Cub, Imp, Ox]}
script:
  - attack: [Wader, Dread Thing, Shade, Sneak]
  - {block: {Cub: Wader}, refused: true}
  - {block: {Cub: Dread Thing}, refused: true}
  - {block: {Cub: Shade}, refused: true}
  - {block: {Cub: Sneak}, refused: true}
  - {block: {Imp: Dread Thing, Ox: Sneak}, dry_run: true}
---
title: Becomes blocked triggers once, by a creature once for each
cards:
  - {name: Cub, cost: "{0}", type: Creature — Beast, pt: 2/2}
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Brawler, cost: "{0}", type: Creature — Beast, text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life.", pt: 1/9}
players:
  Alice: {battlefield: [Brawler]}
  Bob: {battlefield: [Cub, Ox]}
script:
  - attack: [Brawler]
  - block: {Cub: Brawler, Ox: Brawler}
  - resolve: all
  - expect: {Alice: {life: 41}}

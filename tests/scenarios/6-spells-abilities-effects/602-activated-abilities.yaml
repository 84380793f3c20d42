title: 602.1a (1) All that stands before the colon is the cost
cards:
  - name: Tonic Jar
    cost: "{1}"
    type: Artifact
    text: "{2}, {T}: You gain 6 life."
players:
  Alice: {battlefield: [Tonic Jar], mana: RGUU}
  Bob: {}
script:
  - activate: Tonic Jar
  - resolve: all
  - expect: {Alice: {life: 26}, Tonic Jar: {tapped: true}}
  - {activate: Tonic Jar, refused: "107.5"}
---
title: 602.1a (1) Without the mana, the tap alone does not pay
cards:
  - name: Tonic Jar
    cost: "{1}"
    type: Artifact
    text: "{2}, {T}: You gain 6 life."
players:
  Alice: {battlefield: [Tonic Jar], mana: R}
  Bob: {}
script:
  - {activate: Tonic Jar, refused: "118.3"}
---
title: Five counters give ten mana, once a turn
players:
  Alice:
    battlefield: [{card: Ramos, Dragon Engine, counters: {+1/+1: 8}}, Plains, Mountain]
    hand: [Lightning Helix]
  Bob: {}
script:
  - {cast: Lightning Helix, targets: [Bob]}
  - resolve: all
  - activate: Ramos, Dragon Engine
  - {activate: Ramos, Dragon Engine, refused: true}
  - expect: {Ramos, Dragon Engine: {counters: {+1/+1: 5}}, Alice: {mana: WWUUBBRRGG}}
---
title: With the Lattice, opponents' lands make no mana
players:
  Alice: {battlefield: [Karn, the Great Creator, Mycosynth Lattice]}
  Bob: {battlefield: [Forest]}
script:
  - {activate: Forest, by: Bob, refused: true}
  - {activate: Karn, the Great Creator, targets: [Forest], ability: 1}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: The name stops cycling from a hand
players:
  Alice: {battlefield: [Wastes], hand: [Pithing Needle]}
  Bob: {battlefield: [Wastes], hand: [Lorien Revealed]}
script:
  - cast: Pithing Needle
  - choose: Lórien Revealed
  - resolve: all
  - {activate: Lorien Revealed, by: Bob, refused: true}
---
title: One low opponent is enough
players:
  Alice: {battlefield: [Blood Baron of Vizkopa], life: 30}
  Bob: {}
  Carol: {life: 10}
script:
  - expect: {Blood Baron of Vizkopa: {pt: 10/10}}
---
title: A second activation adds no second trigger
players:
  Alice: {battlefield: [Great Hall of the Biblioplex, 10 Wastes, Island], hand: [Opt]}
  Bob: {}
script:
  - {activate: Great Hall of the Biblioplex, ability: 3}
  - {activate: Great Hall of the Biblioplex, ability: 3}
  - resolve: all
  - cast: Opt
  - resolve: all
  - expect: {Great Hall of the Biblioplex: {pt: 3/4}}
---
title: Each stage needs the last, and the final one is safe from opponents
players:
  Alice: {battlefield: [Figure of Fable, 4 Wastes, 8 Plains]}
  Bob: {battlefield: [Wastes, 2 Swamp], hand: [Murder]}
script:
  - {activate: Figure of Fable, ability: 2}
  - resolve: all
  - expect: {Figure of Fable: {pt: 1/1}}
  - {activate: Figure of Fable, ability: 1}
  - resolve: all
  - {activate: Figure of Fable, ability: 2}
  - resolve: all
  - expect: {Figure of Fable: {pt: 4/5, is_not: Scout}}
---
title: Any player may activate it, and that player pays and draws (602.2)
players:
  Alice: {battlefield: [Excavation]}
  Bob: {battlefield: [2 Forest]}
script:
  - {activate: Excavation, by: Bob}
  - resolve: all
  - expect: {Bob: {hand: 1, graveyard: 1}, Alice: {hand: 0}}
---
title: An ability that may be activated three times each turn (602.5b)
players:
  Alice: {battlefield: [Grizzly Bears, {card: Soul Kiss, attached_to: Grizzly Bears}, 4 Swamp]}
  Bob: {}
script:
  - activate: Soul Kiss
  - activate: Soul Kiss
  - activate: Soul Kiss
  - {activate: Soul Kiss, refused: true}
  - resolve: all
  - expect: {Grizzly Bears: {pt: 8/8}, Alice: {life: 17}}
---
title: Once each turn, and only as a sorcery
cards:
  - {name: Dial, cost: "{0}", type: Artifact, text: "{0}: You gain 1 life. Activate only once each turn.\n{0}: Scry 1. Activate only as a sorcery."}
players:
  Alice: {battlefield: [Dial]}
  Bob: {}
script:
  - {activate: Dial, ability: 1}
  - {activate: Dial, ability: 1, refused: "602.5"}
  - {activate: Dial, ability: 2, refused: true}
  - go_to: upkeep
  - {activate: Dial, ability: 1, dry_run: true}
  - {activate: Dial, ability: 2, refused: true}

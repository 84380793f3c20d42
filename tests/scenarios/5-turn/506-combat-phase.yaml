title: Before attackers are declared means in the first combat
players:
  Alice: {battlefield: [8 Mountain, Grizzly Bears], hand: [Relentless Assault, Master Warcraft]}
  Bob: {}
script:
  - {cast: Master Warcraft, dry_run: true}
  - go_to: main2
  - cast: Relentless Assault
  - resolve: all
  - go_to: begin_combat
  - {cast: Master Warcraft, refused: "601.3"}
---
title: A creature joins an opponent's attack, and comes back
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: "Tahngarth, First Mate", tapped: true}]}
  Carol: {}
script:
  - attack: {Grizzly Bears: Carol}
  - go_to: end
  - expect: {Carol: {life: 13}, Bob: {life: 20, battlefield: 1}}
---
title: A creature that is removed from combat deals no damage (506.4)
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Labyrinth of Skophos, 4 Wastes]}
script:
  - attack: [Hill Giant]
  - {activate: Labyrinth of Skophos, by: Bob, ability: 2, targets: [Hill Giant]}
  - go_to: main2
  - expect: {Bob: {life: 20}, Hill Giant: {tapped: true}}
---
title: A creature can attack only alone (506.5)
players:
  Alice: {battlefield: [Grizzly Bears, Memnite, {card: Errantry, attached_to: Memnite}]}
  Bob: {}
script:
  - {attack: [Grizzly Bears, Memnite], refused: true}
  - attack: [Memnite]
  - go_to: main2
  - expect: {Bob: {life: 16}}
---
title: A change of control removes a creature from combat
cards:
  - {name: Ox, cost: "{0}", type: Creature — Ox, pt: 3/3}
  - {name: Steal, cost: "{0}", type: Instant, text: Gain control of target creature until end of turn.}
players:
  Alice: {battlefield: [Ox]}
  Bob: {hand: [Steal]}
script:
  - attack: [Ox]
  - {cast: Steal, targets: [Ox], by: Bob}
  - go_to: main2
  - expect: {anyone: {life: 40}}

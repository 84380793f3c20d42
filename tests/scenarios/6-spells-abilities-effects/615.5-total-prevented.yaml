title: Channel Harm deals the damage that it has prevented at one time as one amount
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Ripjaw Raptor]}
  Bob: {battlefield: [6 Plains, Memnite], hand: [Channel Harm]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - {cast: Channel Harm, by: Bob, targets: [Ripjaw Raptor]}
  - resolve: all
  - block: {Memnite: Hill Giant}
  - go_to: main2
  - expect: {Alice: {hand: 1, graveyard: {Ripjaw Raptor: 1}}, Bob: {life: 20, graveyard: 1}}
---
title: Two shields of Vengeful Archon each deal their own damage to their own target
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Vengeful Archon, 3 Plains]}
  Carol: {}
script:
  - attack: {Craw Wurm: Bob}
  - {activate: Vengeful Archon, by: Bob, x: 1, targets: [Alice]}
  - {activate: Vengeful Archon, by: Bob, x: 2, targets: [Carol]}
  - go_to: main2
  - expect: {Alice: {life: 19}, Bob: {life: 17}, Carol: {life: 18}}

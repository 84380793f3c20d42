title: Brawl begins at 25 life, taxes a commander, and has no loss for its damage
format: brawl
players:
  Alice: {battlefield: [{card: Grizzly Bears, commander: true}, Plains], command: ["Isamaru, Hound of Konda"], commander_casts: 1}
  Bob: {commander_damage: {Grizzly Bears: 20}}
script:
  - {cast: "Isamaru, Hound of Konda", refused: true}
  - attack: [Grizzly Bears]
  - go_to: main2
  - expect: {Alice: {life: 25}, Bob: {life: 23, lost: false}}
---
title: Brawl for three begins at 30 life
format: brawl
players: {Alice: {}, Bob: {}, Carol: {}}
script:
  - expect: {Carol: {life: 30}}
---
title: The first mulligan of a Brawl game is free
format: brawl
start: pregame
players:
  Alice: {library: [20 Forest]}
  Bob: {library: [20 Island]}
script:
  - choose: mulligan
  - choose: keep
  - {choose: mulligan, by: Bob}
  - {choose: mulligan, by: Bob}
  - {choose: keep, by: Bob}
  - expect: {Alice: {hand: 7}, Bob: {hand: 6}}

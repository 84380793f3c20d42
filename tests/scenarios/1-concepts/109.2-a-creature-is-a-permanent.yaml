title: A creature spell is not a creature you control
players:
  Alice: {battlefield: ["Gargos, Vicious Watcher", 2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Grizzly Bears
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears]}
  - expect: {stack: 2}
---
title: A channelled card is not a creature you control
players:
  Alice: {battlefield: [Gratuitous Violence, 2 Mountain], hand: [Twinshot Sniper]}
  Bob: {}
script:
  - {activate: Twinshot Sniper, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: A creature card in a graveyard is not a creature that becomes a target
players:
  Alice: {battlefield: ["Gargos, Vicious Watcher", Swamp], hand: [Raise Dead], graveyard: [Grizzly Bears]}
  Bob: {}
script:
  - {cast: Raise Dead, targets: [Grizzly Bears]}
  - expect: {stack: 1}
---
title: A channelled card is not a creature that deals damage
cards:
  - {name: War Tally, cost: "{2}", type: Artifact, text: "Whenever a creature you control deals damage to an opponent, you gain 3 life."}
players:
  Alice: {battlefield: [War Tally, 2 Mountain], hand: [Twinshot Sniper]}
  Bob: {}
script:
  - {activate: Twinshot Sniper, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 18}}
---
title: A creature that has been sacrificed deals damage as it last was
players:
  Alice: {battlefield: [Gratuitous Violence, Mogg Fanatic]}
  Bob: {}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: An ability of a card in a graveyard is not that of a creature
players:
  Alice: {battlefield: [Swamp], graveyard: [Dregscape Zombie]}
  Bob: {battlefield: [Harsh Mentor]}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - expect: {Alice: {life: 20}}

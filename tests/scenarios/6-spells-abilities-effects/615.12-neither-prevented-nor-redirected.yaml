title: Damage to Whippoorwill's target is not prevented
players:
  Alice: {battlefield: [Whippoorwill], hand: [Shock], mana: GGR}
  Bob: {battlefield: [Hill Giant, Samite Healer]}
script:
  - {activate: Whippoorwill, targets: [Hill Giant]}
  - {activate: Samite Healer, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {damage: 2}}
---
title: Damage to Whippoorwill's target is not redirected
players:
  Alice: {battlefield: [Whippoorwill], hand: [Shock], mana: GGR}
  Bob: {battlefield: [Hill Giant, Palisade Giant]}
script:
  - {activate: Whippoorwill, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - expect: {Hill Giant: {damage: 2}, Palisade Giant: {damage: 0}}

title: Embalmed and eternalized tokens have no cost, and a new color and type
players:
  Alice: {battlefield: [4 Wastes, Plains, 2 Island], graveyard: [Sacred Cat, Proven Combatant]}
  Bob: {}
script:
  - activate: Sacred Cat
  - resolve: all
  - activate: Proven Combatant
  - resolve: all
  - expect: {Sacred Cat: {is: [Zombie, Cat, token], mana_value: 0, has: lifelink}, Proven Combatant: {pt: 4/4, colors: B, is: [Zombie, Human]}}
---
title: Only a Vizier that embalm has made is a white Zombie as a copy
players:
  Alice: {battlefield: [9 Island], hand: [Vizier of Many Faces], graveyard: [Vizier of Many Faces]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - cast: Vizier of Many Faces
  - resolve: all
  - choose: Grizzly Bears
  - expect: {Alice's Grizzly Bears: {colors: G, is_not: [Zombie]}}
  - activate: Vizier of Many Faces
  - resolve: all
  - choose: Hill Giant
  - expect: {Alice's Hill Giant: {colors: W, is: [Zombie, Giant, token], mana_value: 0}}

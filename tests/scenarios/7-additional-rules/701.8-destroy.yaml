title: In Garruk's Wake destroys the others' creatures and planeswalkers at one time
players:
  Alice: {battlefield: [Grizzly Bears, Jace Beleren], hand: ["In Garruk's Wake"], mana: BBBBBBBBB}
  Bob: {battlefield: [Cruel Celebrant, Troll Ascetic, Garruk Wildspeaker, Glorious Anthem]}
script:
  - cast: "In Garruk's Wake"
  - resolve: all
  - expect: {Alice: {battlefield: 2, life: 17}, Bob: {battlefield: 1, graveyard: 3}}
---
title: A shield stops destruction, but neither a sacrifice nor a toughness of 0
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Destroy target creature.
      {0}: Target creature gets -1/-1 until end of turn.
      {0}: Sacrifice a creature.
players:
  Alice: {battlefield: [Workbench, {card: Drudge Skeletons, as: first}, {card: Drudge Skeletons, as: second, owner: Bob}], mana: BBB}
  Bob: {}
script:
  - activate: first
  - activate: second
  - resolve: all
  - {activate: Workbench, ability: 1, targets: [first]}
  - resolve: all
  - expect: {first: {tapped: true}}
  - activate: first
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [first]}
  - resolve: all
  - {activate: Workbench, ability: 3}
  - resolve: all
  - expect: {Alice: {graveyard: 1, battlefield: 1}, Bob: {graveyard: 1}}

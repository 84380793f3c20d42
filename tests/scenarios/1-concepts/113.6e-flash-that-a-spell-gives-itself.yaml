title: A spell that has flash under a condition has it for other abilities too
players:
  Alice: {battlefield: [Slitherwisp], hand: [Shock, Take for a Ride], mana: RRRR}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Take for a Ride, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: So does a creature spell, and only while the condition holds
players:
  Alice: {battlefield: [Slitherwisp], hand: [Desert, 2 Colossal Rattlewurm], mana: GGGGGGGG}
  Bob: {}
script:
  - {cast: Colossal Rattlewurm}
  - {cast: Colossal Rattlewurm, refused: true}
  - resolve: all
  - expect: {Bob: {life: 20}}
  - {play: Desert}
  - {cast: Colossal Rattlewurm}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: It costs less for having flash, and the permanent has none
players:
  Alice: {battlefield: [Cunning Nightbonder, {card: Desert, tapped: true}, 3 Forest], hand: [Colossal Rattlewurm]}
  Bob: {}
script:
  - go_to: end
  - {cast: Colossal Rattlewurm}
  - resolve: all
  - expect: {Colossal Rattlewurm: {lacks: flash}}

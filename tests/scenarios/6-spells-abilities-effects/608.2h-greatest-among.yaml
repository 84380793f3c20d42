title: A creature that has left is not among those that Strength-Testing Hammer compares
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Strength-Testing Hammer, attached_to: Grizzly Bears}]
  Bob: {battlefield: [Gray Ogre, Mountain], hand: [Shock]}
script:
  - attack: [Grizzly Bears]
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: 0}}
---
title: Strength-Testing Hammer draws for a tie
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Strength-Testing Hammer, attached_to: Grizzly Bears}]
  Bob: {battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - choose: {roll: 1}
  - resolve: all
  - expect: {Alice: {hand: 1}}

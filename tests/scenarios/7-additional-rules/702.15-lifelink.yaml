title: 702.15e (1) Two sources with lifelink are two gains of life
players:
  Alice: {battlefield: [Ajani's Pridemate, 2 Child of Night]}
  Bob: {}
script:
  - attack: [Child of Night, Child of Night]
  - go_to: main2
  - expect: {Ajani's Pridemate: {counters: {+1/+1: 2}}}
---
title: Lifelink pays a card's owner when it has no controller, and twice is as once
cards:
  - {name: Grave Leech, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Lifelink, lifelink\nWhen this card is put into a graveyard from your hand, it deals 2 damage to each opponent."}
  - {name: Sipping Dart, cost: "{0}", type: Instant,
     text: "Lifelink\nSipping Dart deals 3 damage to any target."}
  - {name: Quick Toss, cost: "{0}", type: Instant, text: "Discard a card."}
players:
  Alice: {hand: [Grave Leech, Sipping Dart, Quick Toss]}
  Bob: {}
script:
  - {cast: Sipping Dart, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 23}}
  - cast: Quick Toss
  - resolve: all
  - expect: {Alice: {life: 25}, Bob: {life: 15}}

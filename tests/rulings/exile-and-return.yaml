title: An exiled token does not return
rulings: [y37nfh, by6vmw]
ability: [exile .*(until .* leaves the battlefield|return), not exile all|for each player]
props: false
Alice: {battlefield: [{token: 2/2 red Ox artifact creature, tapped: true, as: Aim}, Plains]}
Bob: {battlefield: [{token: 2/2 red Ox artifact creature, tapped: true, as: Aim}]}
given: [use, resolve, {expect: {cites: "704.5d"}}]
script:
  - do: Destroy all nontoken permanents.
  - go_to: {turn: 2}
  - expect: {anyone: {battlefield: {Ox: 1}, exile: {Ox: 0}}}
---
title: An exiled permanent loses its Auras, Equipment and counters, and returns as a new object
rulings: [f3ehls]
ability: exile .*until .* leaves the battlefield
Bob:
  battlefield:
    - {card: Free Creature, counters: {+1/+1: 1}, tapped: true, as: Aim}
    - {card: Free Aura, attached_to: Free Creature}
    - {card: Free Equipment, attached_to: Free Creature}
given: [use, resolve, {expect: {Free Creature: {zone: exile}}}]
script:
  - expect: {Free Aura: {zone: graveyard}, Free Equipment: {attached_to: none}}
  - do: Exile target permanent.
  - expect: {Free Creature: {pt: 2/2, tapped: false}, Free Equipment: {attached_to: none}}

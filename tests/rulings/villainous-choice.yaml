title: A villainous choice may fall on what is impossible, and then that is all that happens
rulings: [ovejsr, su3wgw]
ability: faces a villainous choice — (They|That player|That opponent) discards?
given: [use, uncover]
script: [{resolve: 1}, {choose: {option: discard}, by: Bob}, {change: {Bob: {life: 0, hand: 0}}}]
---
title: Each player's villainous choice is carried out before the next player chooses
rulings: [ngzbwp]
ability: each opponent faces a villainous choice — That player sacrifices a creature
cards: [{name: Warden, type: Creature — Wall, pt: 0/4, text: Other creatures can't be sacrificed.}]
Bob: {battlefield: [Warden]}
Carol: {battlefield: [Free Wall]}
given: [use, uncover]
script:
  - resolve: 1
  - {choose: {option: sacrifice}, by: Bob}
  - {choose: {option: sacrifice}, by: Carol}
  - expect: {Free Wall: {zone: graveyard}}
---
title: A player with no creature may choose to sacrifice one
rulings: [ovejsr, su3wgw]
ability: faces a villainous choice — That player sacrifices a creature
given: [use, uncover]
script: [{resolve: 1}, {choose: {option: sacrifice}, by: Bob}, {change: nothing}]

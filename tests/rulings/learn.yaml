title: A player who learns may do nothing
rulings: [jbeo2a]
ability: \blearn\b
text: not you may
Alice: {hand: [Forest], sideboard: [Environmental Sciences]}
strict: false
given: [use]
script: [resolve, {choose: no}, {choose: no}, {choose: {option: nothing}}, {choose: []}, {expect: {Forest: {zone: hand}, Alice: {sideboard: 1}}}]
---
title: Learning takes a Lesson, and no other card, from the sideboard, and it stays in the game
rulings: [5u4ejx, hfwf4b, w7dzlq]
ability: \blearn\b
text: not draw a card
Alice: {sideboard: [Free Sorcery, Environmental Sciences]}
strict: false
given: [use]
script:
  - resolve
  - choose: {option: Lesson}
  - {choose: Free Sorcery, refused: true}
  - choose: Environmental Sciences
  - {cast: Environmental Sciences}
  - resolve
  - expect: {Environmental Sciences: {zone: graveyard}, Alice: {sideboard: 1}}
---
title: A Lesson is cast from the hand like any other spell
rulings: [w7dzlq, iwqgp7]
type: Lesson
given: [cast]
script: [{expect: {$card: {zone: stack, is: Lesson}}}, {do: Counter target spell.}, {expect: {$card: {zone: graveyard}}}]
---
rulings: [hodyzi]
deck building: it says what the sideboard is in a Limited event

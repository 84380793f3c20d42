title: Life from a mana ability that is activated as a white spell resolves is not that spell's doing
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Firesong and Sunspeaker, Pristine Talisman, Plains], hand: [Toll Rite]}
cards:
  - {name: Toll Rite, cost: "{W}", type: Instant, text: "You may pay {1}. If you do, draw a card."}
script:
  - {cast: Toll Rite, by: Bob, pay: [Plains]}
  - {choose: yes, by: Bob}
  - resolve: 1
  - expect: {Bob: {life: 21, hand: 1}, stack: 0}
---
title: Life that a white spell's cost gives triggers Firesong and Sunspeaker
players:
  Alice: {battlefield: [Forest, Grizzly Bears, Painter's Servant], hand: [Invigorate]}
  Bob: {battlefield: [Firesong and Sunspeaker]}
script:
  - {choose: white}
  - {cast: Invigorate, with: alternative, targets: [Grizzly Bears]}
  - expect: {Bob: {life: 23}, stack: 2}

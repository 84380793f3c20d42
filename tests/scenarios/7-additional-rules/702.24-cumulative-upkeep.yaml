title: 702.24a (1) A cumulative upkeep with a choice is chosen afresh for each age counter
start: upkeep
players:
  Alice:
    battlefield: [{card: Jötun Owl Keeper, as: keeper, counters: {age: 2}}, Plains, 2 Island]
  Bob: {}
script:
  - resolve: all
  - choose: yes
  - expect: {keeper: {counters: {age: 3}}, Alice: {tapped: 3}}
---
title: 702.24a (2) One creature can't be sacrificed for two age counters
start: upkeep
players:
  Alice: {battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}}]}
  Bob: {}
script:
  - resolve: all
  - {choose: yes, refused: "118.3"}
  - expect: {Alice: {graveyard: 1}}
---
title: 702.24a (2) Two creatures pay for two age counters
start: upkeep
players:
  Alice:
    battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}}, Runeclaw Bear, Gray Ogre]
  Bob: {}
script:
  - resolve: all
  - choose: yes
  - choose: Runeclaw Bear
  - choose: Gray Ogre
  - expect: {Alice: {graveyard: 2}, Phyrexian Soulgorger: {counters: {age: 2}}}
---
title: 702.24b (1) Two cumulative upkeeps share one pile of age counters
start: upkeep
cards:
  - name: Twice Aging
    cost: "{1}"
    type: Creature — Spirit
    pt: 1/1
    text: |-
      Cumulative upkeep—Pay 1 life.
      Cumulative upkeep—Pay 1 life.
players:
  Alice: {battlefield: [Twice Aging]}
  Bob: {}
script:
  - resolve: 1
  - choose: yes
  - expect: {Alice: {life: 19}}
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 17}, Twice Aging: {counters: {age: 2}}}
---
title: Cumulative upkeep grows, and is all or nothing
players:
  Alice: {battlefield: [Uktabi Efreet, Forest]}
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - choose: yes
  - resolve: all
  - expect: {Uktabi Efreet: {counters: {age: 1}}}
  - go_to: {turn: 5, step: upkeep}
  - resolve: all
  - expect: {Alice: {graveyard: 1, tapped: 0}}
---
title: Cumulative upkeep in life grows
players:
  Alice: {battlefield: [Gallowbraid]}
  Bob: {}
script:
  - go_to: {turn: 3, step: upkeep}
  - choose: yes
  - resolve: all
  - go_to: {turn: 5, step: upkeep}
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 17}}
---
title: Three cards in one graveyard and one in another are not two pairs, so none is paid
start: upkeep
players:
  Alice: {battlefield: [{card: Jötun Grunt, counters: {age: 1}}], graveyard: [3 Opt]}
  Bob: {graveyard: [Shock]}
script:
  - {choose: yes, refused: true}
  - resolve: all
  - expect: {Alice: {battlefield: 0, graveyard: 4}, Bob: {graveyard: 1}}

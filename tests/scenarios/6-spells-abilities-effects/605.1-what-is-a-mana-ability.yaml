title: 605.1 A mana ability with an instant's timing skips the stack, but can't be used while paying
players:
  Alice: {battlefield: [Lion's Eye Diamond], hand: [Opt]}
  Bob: {}
script:
  - {cast: Opt, refused: true}
  - activate: Lion's Eye Diamond
  - choose: blue
  - expect: {stack: 0, Alice: {mana: UUU}}
---
title: 605.1a A target, a loyalty cost or a card from the library puts the ability on the stack
players:
  Alice: {battlefield: ["Chandra, Torch of Defiance", Deathrite Shaman, Millikin, Chromatic Sphere], graveyard: [Forest], mana: C}
  Bob: {}
script:
  - {activate: "Chandra, Torch of Defiance", ability: 2}
  - {activate: Deathrite Shaman, targets: [Forest]}
  - activate: Millikin
  - activate: Chromatic Sphere
  - expect: {stack: 4, Alice: {mana: ""}}
---
title: 605.3a Mana abilities pay for what an effect asks during its resolution
cards:
  - {name: Peek, cost: "{0}", type: Instant,
     text: "Draw a card."}
players:
  Alice: {hand: [Peek], battlefield: [3 Island]}
  Bob: {hand: [Mana Leak], mana: UU}
script:
  - cast: Peek
  - {cast: Mana Leak, by: Bob, targets: [Peek]}
  - choose: yes
  - resolve: all
  - expect: {Alice: {hand: 1, tapped: 3}}
---
title: 605.3c A mana ability can't pay for itself
cards:
  - {name: Greedy Prism, cost: "{0}", type: Artifact,
     text: "{1}: Add {C}{C}."}
players:
  Alice: {battlefield: [Greedy Prism], hand: [Sol Ring]}
  Bob: {}
script:
  - {activate: Greedy Prism, refused: true}
  - {cast: Sol Ring, refused: true}
---
title: 605.5b A spell that adds mana can be countered
cards:
  - {name: Deny, cost: "{0}", type: Instant,
     text: "Counter target spell, activated ability, or triggered ability."}
players:
  Alice: {hand: [Dark Ritual], mana: B}
  Bob: {hand: [Deny]}
script:
  - cast: Dark Ritual
  - {cast: Deny, by: Bob, targets: [Dark Ritual]}
  - resolve: all
  - expect: {Alice: {mana: ""}}

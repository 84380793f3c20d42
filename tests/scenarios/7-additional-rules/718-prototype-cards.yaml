title: A permission looks at the prototype's mana value
players:
  Alice: {battlefield: [Lurrus of the Dream-Den, 5 Wastes, Swamp], graveyard: [Goring Warplow]}
  Bob: {}
script:
  - {cast: Goring Warplow, with: prototype}
  - resolve: all
  - expect: {Goring Warplow: {pt: 1/1}}
---
title: A copy of a prototyped spell is a small token
players:
  Alice: {battlefield: [4 Wastes, 2 Island, Mountain], hand: [Blitz Automaton, See Double]}
  Bob: {}
script:
  - {cast: Blitz Automaton, with: prototype}
  - {cast: See Double, targets: [Blitz Automaton], modes: 1}
  - resolve: all
  - expect: {Blitz Automaton: {is: token, pt: 3/2, colors: R}}
---
title: A prototype is small and colored on the battlefield, to copies too, until it is blinked
players:
  Alice:
    battlefield: [5 Wastes, Plains, Island, Mountain]
    hand: [{card: Blitz Automaton, as: real}, {card: Clone, as: twin}, Cloudshift]
  Bob: {}
script:
  - {cast: Blitz Automaton, with: prototype}
  - resolve: all
  - cast: Clone
  - choose: real
  - resolve: all
  - expect: {real: {pt: 3/2, colors: R, mana_value: 3}, twin: {pt: 3/2, colors: R, mana_value: 3}}
  - {cast: Cloudshift, targets: [real]}
  - resolve: all
  - expect: {real: {pt: 6/4, colors: "", mana_value: 7}}
---
title: A prototype keeps its types and abilities at either size
players:
  Alice:
    hand: [{card: Blitz Automaton, as: small}, {card: Blitz Automaton, as: big}]
    mana: RRRRRRRRRR
  Bob: {}
script:
  - {cast: small, with: prototype}
  - resolve: all
  - cast: big
  - resolve: all
  - expect: {small: {pt: 3/2, has: haste, is: [artifact, Construct]}, big: {pt: 6/4, has: haste, colors: ""}}

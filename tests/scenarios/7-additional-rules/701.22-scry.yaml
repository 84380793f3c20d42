title: Scry, surveil, mill and investigate
players:
  Alice:
    battlefield: [Plains, 3 Island]
    hand: [Preordain, Consider, Thought Scour, Thraben Inspector]
    library: [Forest, Grizzly Bears, Hill Giant, Lightning Bolt]
  Bob: {}
script:
  - cast: Preordain
  - choose: [Forest]
  - resolve: all
  - cast: Consider
  - choose: [Hill Giant]
  - resolve: all
  - {cast: Thought Scour, targets: [Alice]}
  - resolve: all
  - cast: Thraben Inspector
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1, Lightning Bolt: 1}, graveyard: {Hill Giant: 1, Wastes: 2}, battlefield: {Clue: 1}}}
---
title: Scrying and surveilling each trigger (701.22d, 701.25d)
players:
  Alice: {battlefield: ["Matoya, Archon Elder"], hand: [Opt, Consider], mana: UU}
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - expect: {Alice: {hand: 3}}
  - cast: Consider
  - resolve: all
  - expect: {Alice: {hand: 4}}

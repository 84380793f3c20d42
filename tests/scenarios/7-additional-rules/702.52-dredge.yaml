title: Dredge replaces one draw, and what it mills can replace the next
players:
  Alice:
    battlefield: [2 Wastes, Island]
    hand: [Divination]
    graveyard: [Greater Mossdog]
    library: [Greater Mossdog, 2 Forest]
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: {Greater Mossdog: 2}, graveyard: 6}}
---
title: Dredge needs enough cards to mill
players:
  Alice:
    battlefield: [Island]
    hand: [Opt]
    graveyard: [Greater Mossdog]
    library: [2 Forest]
    filler: none
  Bob: {}
script:
  - cast: Opt
  - resolve: all
  - expect: {Alice: {hand: {Forest: 1}}}

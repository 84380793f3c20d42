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
---
title: Cards in a graveyard that have lost their abilities have no dredge, unearth, scavenge, retrace or recover
cards:
  - {name: Quick Draw, cost: "{0}", type: Instant, text: "Draw a card."}
  - {name: Quick Ruin, cost: "{0}", type: Instant, text: "Destroy target permanent."}
players:
  Alice: {battlefield: [Grizzly Bears], graveyard: [Greater Mossdog, Dregscape Zombie, Drudge Beetle, Raven's Crime, Sun's Bounty], hand: [Forest, Quick Draw, Quick Ruin], mana: BBGGGGGG}
  Bob: {battlefield: [Yixlid Jailer]}
script:
  - {activate: Dregscape Zombie, refused: true}
  - {activate: Drudge Beetle, targets: [Grizzly Bears], refused: true}
  - {cast: Raven's Crime, targets: [Bob], with: retrace, refused: true}
  - cast: Quick Draw
  - {cast: Quick Ruin, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {hand: {Wastes: 1}, exile: 0}}

title: Rise of the Witch-king can't return the creature that was sacrificed to it
players:
  Alice: {mana: BBGG, hand: [Rise of the Witch-king], battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Rise of the Witch-king
  - resolve: all
  - expect: {Alice: {battlefield: 0, graveyard: {Grizzly Bears: 1}}}
---
title: Deadly Brew returns a card that was in the graveyard before
players:
  Alice:
    mana: BG
    hand: [Deadly Brew]
    battlefield: [Grizzly Bears]
    graveyard: [Colossal Dreadmaw]
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Deadly Brew
  - resolve: all
  - expect: {Alice: {hand: {Colossal Dreadmaw: 1}}}
---
title: Deadly Brew can't return the creature that was sacrificed to it
players:
  Alice: {mana: BG, hand: [Deadly Brew], battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
script:
  - cast: Deadly Brew
  - resolve: all
  - expect: {Alice: {hand: 0}}

title: A companion is fetched once, for three mana, at sorcery speed
start: upkeep
players:
  Alice:
    battlefield: [4 Wastes, 2 Plains]
    sideboard: [{card: Lurrus of the Dream-Den, companion: true}, Kaheera, the Orphanguard]
  Bob: {}
script:
  - {special: Lurrus of the Dream-Den, refused: true}
  - go_to: main1
  - {cast: Lurrus of the Dream-Den, refused: true}
  - {special: Kaheera, the Orphanguard, refused: true}
  - special: Lurrus of the Dream-Den
  - expect: {stack: 0, Alice: {hand: {Lurrus of the Dream-Den: 1}, tapped: 3, sideboard: 1}}
---
title: A companion joins a Commander game, and stays in it
format: commander
cards:
  - {name: Quick Toss, cost: "{0}", type: Instant, text: "Discard a card."}
players:
  Alice: {sideboard: [{card: Lurrus of the Dream-Den, companion: true}], mana: WWWWWW,
          command: [Karlov of the Ghost Council], hand: [Quick Toss]}
  Bob: {}
script:
  - special: Lurrus of the Dream-Den
  - cast: Quick Toss
  - resolve: all
  - {special: Lurrus of the Dream-Den, refused: true}
  - expect: {Alice: {graveyard: {Lurrus of the Dream-Den: 1}, sideboard: 0}}

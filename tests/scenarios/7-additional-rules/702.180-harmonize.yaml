title: Harmonize takes off only generic mana
players:
  Alice: {battlefield: [Craw Wurm, Island], graveyard: [Unending Whisper]}
  Bob: {}
script:
  - {cast: Unending Whisper, with: harmonize}
  - resolve: all
  - expect: {Alice: {exile: 1, hand: 1}, Craw Wurm: {tapped: true}}
---
title: Harmonize needs no creature to be tapped
players:
  Alice: {battlefield: [6 Island, Grizzly Bears], graveyard: [Unending Whisper]}
  Bob: {}
script:
  - {cast: Unending Whisper, with: harmonize}
  - choose: no
  - resolve: all
  - expect: {Grizzly Bears: {tapped: false}, Alice: {hand: 1, exile: 1}}
---
title: Granted harmonize is reduced by the Mage
players:
  Alice:
    battlefield: [Wastes, Island, 2 Mountain, Forest]
    hand: [Songcrafter Mage]
    graveyard: [Lava Axe]
  Bob: {}
script:
  - cast: Songcrafter Mage
  - resolve: all
  - {cast: Lava Axe, targets: [Bob], with: harmonize}
  - resolve: all
  - expect: {Bob: {life: 15}, Alice: {exile: 1}}
---
title: A creature that is tapped for harmonize can't also be tapped for mana
players:
  Alice: {battlefield: [Llanowar Elves, Island, 3 Wastes], graveyard: [Unending Whisper], hand: [Forest]}
  Bob: {}
script:
  - {cast: Unending Whisper, with: harmonize, refused: true}
  - play: Forest
  - {cast: Unending Whisper, with: harmonize}
  - expect: {Alice: {untapped: 0}}

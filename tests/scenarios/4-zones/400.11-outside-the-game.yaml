title: A wish reaches the sideboard, and not exile
players:
  Alice:
    battlefield: [Wastes, Mountain]
    hand: [Burning Wish]
    exile: [Mind Rot]
    sideboard: [Divination, Lightning Bolt]
  Bob: {}
script:
  - cast: Burning Wish
  - {choose: Mind Rot, refused: true}
  - {choose: Lightning Bolt, refused: true}
  - choose: Divination
  - resolve: all
  - expect: {Alice: {hand: {Divination: 1}, exile: {Burning Wish: 1}, sideboard: 1}}
---
title: Leave to play a card from outside the game is good for one
players:
  Alice: {battlefield: [2 Wastes, 3 Mountain], hand: [Wish], sideboard: [2 Lightning Bolt, Forest]}
  Bob: {}
script:
  - cast: Wish
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob], refused: true}
  - {play: Forest, refused: true}
  - expect: {Bob: {life: 17}, Alice: {graveyard: 2}}
---
title: An artifact is fetched from outside the game or from exile
players:
  Alice: {battlefield: [Karn, the Great Creator], exile: [Sol Ring], sideboard: [Ornithopter]}
  Bob: {}
script:
  - {activate: Karn, the Great Creator, ability: 2}
  - choose: {option: exile}
  - resolve: all
  - expect: {Alice: {hand: {Sol Ring: 1}}}
  - go_to: {turn: 3, step: main1}
  - {activate: Karn, the Great Creator, ability: 2}
  - resolve: all
  - expect: {Alice: {hand: {Ornithopter: 1}}}

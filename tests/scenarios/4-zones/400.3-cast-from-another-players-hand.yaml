title: Soulfire Grand Master waits for a spell from its controller's own hand
players:
  Alice: {battlefield: [Soulfire Grand Master], hand: [Mindclaw Shaman, Lightning Bolt], mana: RRRRRRRRRR}
  Bob: {hand: [Shock]}
script:
  - {activate: Soulfire Grand Master}
  - resolve: all
  - {cast: Mindclaw Shaman}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {hand: 0, graveyard: {Shock: 1}}, Alice: {hand: {Lightning Bolt: 1}}}
---
title: A creature that is cast from an opponent's hand was not cast from yours
players:
  Alice: {battlefield: [Sen Triplets, 7 Swamp]}
  Bob: {hand: [Phage the Untouchable]}
script:
  - go_to: {turn: 3, step: main1}
  - {cast: Phage the Untouchable}
  - resolve: all
  - expect: {winner: Bob}

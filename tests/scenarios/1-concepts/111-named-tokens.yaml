title: The Smaug of There and Back Again leaves fourteen Treasures, long after the Saga has gone
start: draw
players:
  Alice: {battlefield: [{card: There and Back Again, counters: {lore: 2}}, 3 Swamp], hand: [Murder]}
  Bob: {}
script:
  - go_to: main1
  - resolve: all
  - expect: {Smaug: {pt: 6/6, is: [legendary], has: [flying, haste]}, Alice: {graveyard: 1}}
  - {cast: Murder, targets: [Smaug]}
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure: 14}}}
---
title: There and Back Again keeps a creature from blocking only while the Saga is there
players:
  Alice: {battlefield: [Hill Giant], hand: [There and Back Again], library: [Wastes, Mountain, Mountain], mana: RRRRR}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: There and Back Again
  - resolve: all
  - choose: Grizzly Bears
  - expect: {Hill Giant: {is: [legendary]}}
  - go_to: {turn: 3, step: main1}
  - resolve: all
  - expect: {Alice: {untapped: {Mountain: 1}}}
  - attack: [Hill Giant]
  - {block: {Grizzly Bears: Hill Giant}, by: Bob, refused: true}
  - go_to: {turn: 5, step: main1}
  - resolve: all
  - attack: [Hill Giant]
  - {block: {Grizzly Bears: Hill Giant}, by: Bob}
  - go_to: main2
  - expect: {Bob: {graveyard: {Grizzly Bears: 1}}}

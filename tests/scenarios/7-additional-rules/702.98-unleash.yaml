title: An unleashed creature can't block
players:
  Alice: {battlefield: [2 Wastes, Swamp], hand: [Dead Reveler]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Dead Reveler
  - choose: yes
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - attack: [Grizzly Bears]
  - {block: {Dead Reveler: Grizzly Bears}, refused: true}
  - expect: {Dead Reveler: {pt: 3/4}}

title: Backup lends its other abilities for a turn
players:
  Alice: {battlefield: [Grizzly Bears, 2 Wastes, Plains], hand: [Sigiled Sentinel]}
  Bob: {}
script:
  - cast: Sigiled Sentinel
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}, has: vigilance, lacks: backup}}
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}, lacks: vigilance}}

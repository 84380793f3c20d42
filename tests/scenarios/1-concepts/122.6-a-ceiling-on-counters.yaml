title: Clockwork Beast winds itself up to seven counters and no further
start: upkeep
players:
  Alice: {battlefield: [{card: Clockwork Beast, counters: {"+1/+0": 5}}, 4 Wastes]}
  Bob: {}
script:
  - {activate: Clockwork Beast, x: 4}
  - resolve: all
  - choose: 4
  - expect: {Clockwork Beast: {pt: 7/4, counters: {"+1/+0": 7}}}

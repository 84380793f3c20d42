title: 702.15e (1) Two sources with lifelink are two gains of life
players:
  Alice: {battlefield: [Ajani's Pridemate, 2 Child of Night]}
  Bob: {}
script:
  - attack: [Child of Night, Child of Night]
  - go_to: main2
  - expect: {Ajani's Pridemate: {counters: {+1/+1: 2}}}

title: Bolster picks the least toughness, and support two creatures
players:
  Alice:
    battlefield: [Grizzly Bears, Hill Giant, 5 Wastes, 2 Forest]
    hand: [Dromoka's Gift, Lead by Example]
  Bob: {}
script:
  - cast: Dromoka's Gift
  - {choose: Hill Giant, refused: true}
  - resolve: all
  - {cast: Lead by Example, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 5}}, Hill Giant: {counters: {+1/+1: 1}}}

title: Amplify counts cards that share a type, changelings too
players:
  Alice:
    battlefield: [5 Wastes, Forest]
    hand: [Glowering Rogon, Woodland Changeling, Leatherback Baloth, Grizzly Bears]
  Bob: {}
script:
  - cast: Glowering Rogon
  - {choose: [Grizzly Bears], refused: true}
  - resolve: all
  - expect: {Glowering Rogon: {counters: {+1/+1: 2}}}

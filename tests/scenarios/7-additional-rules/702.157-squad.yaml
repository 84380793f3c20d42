title: Squad makes a copy for each payment, and the copies make none
players:
  Alice: {battlefield: [4 Wastes, 3 Forest], hand: [Galadhrim Brigade]}
  Bob: {}
script:
  - {cast: Galadhrim Brigade, with: [squad, squad]}
  - resolve: all
  - expect: {Alice: {battlefield: {Galadhrim Brigade: 3}}, Galadhrim Brigade: {pt: 4/4}}

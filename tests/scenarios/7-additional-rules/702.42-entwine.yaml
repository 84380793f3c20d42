title: Entwine follows the modes in order, and escalate charges for the second
players:
  Alice:
    battlefield: [9 Wastes, Swamp, 2 Forest]
    hand: [Tooth and Nail, Borrowed Malevolence]
    library: [Craw Wurm, Hill Giant]
  Bob: {}
script:
  - {cast: Tooth and Nail, with: entwine}
  - resolve: all
  - {cast: Borrowed Malevolence, targets: [Craw Wurm, Hill Giant], modes: [1, 2]}
  - resolve: all
  - expect: {Craw Wurm: {pt: 7/5}, Hill Giant: {pt: 2/2}, Alice: {tapped: 12}}

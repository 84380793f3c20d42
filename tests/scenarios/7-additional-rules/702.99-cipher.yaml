title: An encoded card is copied when its creature connects, and the copy is not encoded
players:
  Alice: {battlefield: [5 Swamp, Grizzly Bears], hand: [Shadow Slice]}
  Bob: {}
script:
  - {cast: Shadow Slice, targets: [Bob]}
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: end
  - expect: {Bob: {life: 12}, Alice: {exile: 1}, cites: ["702.99a"]}

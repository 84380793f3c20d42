title: Paradoxical Outcome draws a card for each card of a merged permanent
players:
  Alice: {battlefield: [4 Island, Grizzly Bears, 4 Forest], hand: [Paradoxical Outcome, Glowstone Recluse]}
  Bob: {}
script:
  - {cast: Glowstone Recluse, with: mutate, targets: [Grizzly Bears], pay: [Forest, Forest, Forest, Forest]}
  - resolve: all
  - {cast: Paradoxical Outcome, targets: [Glowstone Recluse]}
  - resolve: all
  - expect: {Alice: {hand: 4}}

title: Graft moves its counter, even to an opponent's creature
players:
  Alice: {battlefield: [Simic Initiate]}
  Bob: {battlefield: [Wastes, Forest], hand: [Ashcoat Bear]}
script:
  - {cast: Ashcoat Bear, by: Bob}
  - resolve: all
  - expect: {Ashcoat Bear: {pt: 3/3}, Alice: {graveyard: 1}}

title: Persist works again once its counter is cancelled
players:
  Alice: {battlefield: [Safehold Elite, 2 Mountain, Forest], hand: [2 Shock, Battlegrowth]}
  Bob: {}
script:
  - {cast: Shock, targets: [Safehold Elite]}
  - resolve: all
  - expect: {Safehold Elite: {pt: 1/1}}
  - {cast: Battlegrowth, targets: [Safehold Elite]}
  - resolve: all
  - {cast: Shock, targets: [Safehold Elite]}
  - resolve: all
  - expect: {Safehold Elite: {pt: 1/1}}

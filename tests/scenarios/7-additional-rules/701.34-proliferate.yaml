title: Proliferating adds to each kind, and regenerating taps and heals
players:
  Alice:
    battlefield: [{card: Drudge Skeletons, counters: {charge: 1, +1/+1: 1}}, Wastes, Island, Swamp, Mountain]
    hand: [Contentious Plan, Lightning Bolt]
  Bob: {counters: {poison: 1}}
script:
  - cast: Contentious Plan
  - resolve: all
  - activate: Drudge Skeletons
  - resolve: all
  - {cast: Lightning Bolt, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {Drudge Skeletons: {pt: 3/3}, Bob: {counters: {poison: 2}}}
  - expect: {Drudge Skeletons: {tapped: true, damage: 0, counters: {charge: 2}}}

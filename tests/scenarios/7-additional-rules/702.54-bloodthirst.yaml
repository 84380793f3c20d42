title: Bloodthirst needs damage, not loss of life
players:
  Alice:
    battlefield: [4 Wastes, 3 Swamp, Mountain]
    hand: [{card: Bloodrage Vampire, as: one}, {card: Bloodrage Vampire, as: two}, Bump in the Night, Shock]
  Bob: {}
script:
  - {cast: Bump in the Night, targets: [Bob]}
  - resolve: all
  - cast: Bloodrage Vampire
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - cast: Bloodrage Vampire
  - resolve: all
  - expect: {one: {counters: {+1/+1: 0}}, two: {counters: {+1/+1: 1}}}

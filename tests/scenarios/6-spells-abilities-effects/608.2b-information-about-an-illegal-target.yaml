title: No excess is worked out over the creatures of an opponent who is an illegal target
players:
  Alice: {battlefield: [4 Grizzly Bears], hand: [2 Superior Numbers], mana: GGGG}
  Bob: {battlefield: [3 Hill Giant], hand: [Gilded Light], mana: WW}
script:
  - {cast: Superior Numbers, targets: [Hill Giant, Bob]}
  - resolve: all
  - expect: {Hill Giant: {damage: 1}}
  - {cast: Superior Numbers, targets: [Hill Giant, Bob]}
  - {cast: Gilded Light, by: Bob}
  - resolve: all
  - expect: {Hill Giant: {damage: 1}, Bob: {battlefield: 3}}

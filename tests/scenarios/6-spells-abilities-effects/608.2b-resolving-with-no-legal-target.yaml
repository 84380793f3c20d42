title: Gilded Drake's ability resolves though its target is gone, so the Drake is sacrificed
players:
  Alice: {hand: [Gilded Drake], mana: UU}
  Bob: {battlefield: [Hill Giant, Island], hand: [Unsummon]}
script:
  - cast: Gilded Drake
  - resolve: 1
  - choose: [Hill Giant]
  - {cast: Unsummon, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Alice: {battlefield: 0, graveyard: {Gilded Drake: 1}}, Bob: {hand: {Hill Giant: 1}}}

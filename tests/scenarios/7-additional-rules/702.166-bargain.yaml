title: A token pays for a bargain
players:
  Alice:
    battlefield: [{token: 1/1 white Soldier creature}, 2 Wastes, 2 Forest]
    hand: [2 Troublemaker Ouphe]
  Bob: {battlefield: [Sol Ring]}
script:
  - cast: Troublemaker Ouphe
  - resolve: all
  - expect: {Bob: {exile: 0}}
  - {cast: Troublemaker Ouphe, with: bargain}
  - resolve: all
  - expect: {Bob: {exile: 1}}
---
title: A dear card goes to the hand even if bargained
players:
  Alice:
    battlefield: [2 Ornithopter, 2 Wastes, 6 Swamp]
    hand: [2 Beseech the Mirror]
    library: [Craw Wurm, Hill Giant]
  Bob: {}
script:
  - {cast: Beseech the Mirror, with: bargain}
  - choose: Craw Wurm
  - resolve: all
  - {cast: Beseech the Mirror, with: bargain}
  - choose: Hill Giant
  - resolve: all
  - expect: {Alice: {hand: {Craw Wurm: 1}, battlefield: {Hill Giant: 1}}}
---
title: A copy of a bargained creature was not bargained
cards:
  - {name: Quick Twin, cost: "{0}", type: Instant, text: "Create a token that's a copy of target permanent."}
players:
  Alice: {battlefield: [Ornithopter], mana: GG, hand: [Troublemaker Ouphe, Quick Twin]}
  Bob: {battlefield: [2 Sol Ring]}
script:
  - {cast: Troublemaker Ouphe, with: bargain}
  - resolve: all
  - {cast: Quick Twin, targets: [Troublemaker Ouphe]}
  - resolve: all
  - expect: {Bob: {exile: 1}}

title: Fuse combines with an alternative cost
strict: false
players:
  Alice: {battlefield: [Fist of Suns, Grizzly Bears], hand: [Armed // Dangerous], mana: WUBRG}
  Bob: {}
script:
  - {cast: Armed // Dangerous, with: fuse, targets: [Grizzly Bears, Grizzly Bears]}
  - choose: yes
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}, Alice: {mana: ""}}
---
title: Both halves can be cast for nothing
players:
  Alice: {battlefield: [Omniscience, Sol Ring], hand: [Wear // Tear], mana: RRW}
  Bob: {battlefield: [Glorious Anthem]}
script:
  - {cast: Wear // Tear, with: fuse, targets: [Sol Ring, Glorious Anthem]}
  - choose: yes
  - resolve: all
  - expect: {Alice: {mana: RRW, graveyard: {Sol Ring: 1}}, Bob: {battlefield: 0}}
---
title: A card that an effect casts from a hand can be fused
players:
  Alice: {battlefield: [Sol Ring], hand: [Sram's Expertise, Wear // Tear], mana: WWWW}
  Bob: {battlefield: [Glorious Anthem, Mind Stone]}
script:
  - cast: Sram's Expertise
  - resolve: all
  - choose: {option: fuse}
  - choose: Mind Stone
  - expect: {Bob: {battlefield: 0}}
---
title: A split card in a graveyard can't be fused
players:
  Alice: {battlefield: [Underworld Breach, Sol Ring], graveyard: [Wear // Tear, 3 Forest], mana: RRW}
  Bob: {}
script:
  - {cast: Wear // Tear, with: [escape, fuse], refused: true}
---
title: A prototype can escape
players:
  Alice: {battlefield: [Underworld Breach], graveyard: [Goring Warplow, 3 Forest], mana: BB}
  Bob: {}
script:
  - {cast: Goring Warplow, with: [escape, prototype]}
  - resolve: all
  - expect: {Goring Warplow: {pt: 1/1}}

title: Inkshield makes an Inkling for each combat damage to its caster, and for no other damage
players:
  Alice: {battlefield: [Craw Wurm, Grizzly Bears, Mountain], hand: [Shock]}
  Bob: {battlefield: [3 Plains, 2 Swamp], hand: [Inkshield]}
script:
  - attack: [Craw Wurm, Grizzly Bears]
  - {cast: Inkshield, by: Bob}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - go_to: main2
  - expect: {Bob: {life: 18, battlefield: {Inkling: 8}}}
---
title: With a Fog beside Inkshield, the player being dealt the damage chooses which prevents it
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [4 Plains, 2 Swamp], hand: [Inkshield, Holy Day]}
script:
  - attack: [Craw Wurm]
  - {cast: Inkshield, by: Bob}
  - {cast: Holy Day, by: Bob}
  - resolve: all
  - go_to: main2
  - {choose: {order: [Holy Day, Inkshield]}, by: Bob}
  - expect: {Bob: {life: 20, battlefield: {Inkling: 0}}}
---
title: Test of Faith adds counters for what its shield stops, at once, and the rest is dealt
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Soulmender, 2 Plains], hand: [Test of Faith]}
script:
  - attack: [Craw Wurm]
  - block: {Soulmender: Craw Wurm}
  - {cast: Test of Faith, by: Bob, targets: [Soulmender]}
  - go_to: main2
  - expect: {Soulmender: {pt: 4/4, damage: 3}}
---
title: Candles' Glow gains life for each part of its shield as that is used
players:
  Alice: {battlefield: [2 Plains, 2 Mountain], hand: [Candles' Glow, 2 Shock]}
  Bob: {}
script:
  - {cast: Candles' Glow, targets: [Alice], pay: [Plains, Plains]}
  - resolve: all
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 22}}
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 22}}

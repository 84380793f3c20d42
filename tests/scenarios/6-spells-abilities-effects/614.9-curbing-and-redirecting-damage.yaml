title: Temple Altisaur leaves 1 of each source's damage, and none of its own is prevented
players:
  Alice: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [Temple Altisaur, Colossal Dreadmaw]}
script:
  - {cast: Lightning Bolt, targets: [Colossal Dreadmaw]}
  - {cast: Lightning Bolt, targets: [Temple Altisaur]}
  - resolve: all
  - expect: {Colossal Dreadmaw: {damage: 1}, Temple Altisaur: {damage: 3}}
---
title: Jeska triples the chosen creature's combat damage, and no other's
players:
  Alice: {battlefield: [{card: "Jeska, Thrice Reborn", counters: {loyalty: 2}}, Grizzly Bears, Hill Giant]}
  Bob: {}
script:
  - {activate: "Jeska, Thrice Reborn", ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: main2
  - expect: {Bob: {life: 11}}
---
title: Divine Presence cuts 4 or more damage to 3, and leaves less alone
players:
  Alice: {battlefield: [Divine Presence, 6 Mountain], hand: [Lava Axe, Shock]}
  Bob: {}
script:
  - {cast: Lava Axe, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 15}}
---
title: Reflect Damage sends the damage to the source's controller
players:
  Alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [3 Mountain, 2 Plains], hand: [Reflect Damage]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Reflect Damage, by: Bob}
  - resolve: all
  - {choose: Lightning Bolt, by: Bob}
  - expect: {Alice: {life: 17}, Bob: {life: 20}}
---
title: Jade Monolith takes only the damage to its target
players:
  Alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Jade Monolith, Plains, Grizzly Bears]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {activate: Jade Monolith, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - {choose: Lightning Bolt, by: Bob}
  - expect: {Bob: {life: 17}, Grizzly Bears: {damage: 0}}

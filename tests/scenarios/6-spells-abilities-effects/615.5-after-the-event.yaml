title: 615.5 The follow-up damage comes after the event, for all that was prevented
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [6 Plains], hand: [Divine Deflection]}
script:
  - attack: {Grizzly Bears: Bob, Hill Giant: Bob}
  - {cast: Divine Deflection, by: Bob, x: 5, targets: [Alice]}
  - resolve: all
  - go_to: main2
  - expect: {Alice: {life: 15}, Bob: {life: 20}}
---
title: 615.5 A chosen source's damage is paid back, and only the next time
players:
  Alice: {battlefield: [Prodigal Sorcerer]}
  Bob: {battlefield: [2 Plains], hand: [Eye for an Eye]}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {cast: Eye for an Eye, by: Bob}
  - resolve: all
  - {choose: Prodigal Sorcerer, by: Bob}
  - expect: {Alice: {life: 19}, Bob: {life: 19}}
---
title: 615.7 A kicked shield has more to divide
players:
  Alice: {battlefield: [Plains, Mountain], hand: [Pollen Remedy, Lightning Axe, Lightning Bolt], mana: WR}
  Bob: {}
script:
  - {cast: Pollen Remedy, targets: [Alice]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: 615.7 A shield is larger for a green creature
players:
  Alice: {battlefield: [Elvish Healer, Grizzly Bears], hand: [Shock], mana: R}
  Bob: {}
script:
  - {activate: Elvish Healer, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Grizzly Bears: {damage: 0, zone: battlefield}}
---
title: 614.9 Damage to a creature that can't be prevented or redirected
players:
  Alice: {hand: [Lava Burst], mana: RRR}
  Bob: {battlefield: [Nomads en-Kor, Hill Giant]}
script:
  - {cast: Lava Burst, x: 1, targets: [Nomads en-Kor]}
  - {activate: Nomads en-Kor, by: Bob, targets: [Hill Giant]}
  - resolve: all
  - expect: {Nomads en-Kor: {zone: graveyard}, Hill Giant: {damage: 0}}
---
title: 615.1 Counters are removed for the damage that they prevent
players:
  Alice: {battlefield: [{card: Rock Hydra, counters: {+1/+1: 3}}], hand: [Shock], mana: R}
  Bob: {}
script:
  - {cast: Shock, targets: [Rock Hydra]}
  - resolve: all
  - expect: {Rock Hydra: {pt: 1/1, damage: 0}}
---
title: 613.1f A quoted ability is lost
players:
  Alice: {battlefield: [Glittering Lynx], hand: [Shock], mana: RRR}
  Bob: {}
script:
  - activate: Glittering Lynx
  - resolve: all
  - {cast: Shock, targets: [Glittering Lynx]}
  - resolve: all
  - expect: {Glittering Lynx: {zone: graveyard}}
---
title: 120.3 No more life is gained than the creature's toughness
players:
  Alice: {hand: [Drain Life], mana: BBBBBB}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Drain Life, x: 4, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: 120.3 Two creatures deal damage to each other by toughness
players:
  Alice: {battlefield: [Wall of Wood], hand: [Grim Contest], mana: BGG}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Grim Contest, targets: [Wall of Wood, Grizzly Bears]}
  - resolve: all
  - expect: {Wall of Wood: {damage: 2}, Grizzly Bears: {zone: graveyard}}

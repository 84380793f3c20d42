title: A manifested double-faced card turns up by its front
players:
  Alice:
    battlefield: [Wastes, Plains, Island]
    hand: [Soul Summons]
    library: [{card: Delver of Secrets, as: bug}]
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - special: bug
  - expect: {bug: {pt: 1/1}}
---
title: A manifested Aura that an effect turns up is put into the graveyard
players:
  Alice:
    battlefield: [Wastes, Plains]
    hand: [Soul Summons, Break Open]
    library: [{card: Rancor, as: aura}]
  Bob: {battlefield: [Wastes, Mountain], hand: [Break Open]}
script:
  - cast: Soul Summons
  - resolve: all
  - {cast: Break Open, targets: [aura], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {aura: 0}}}
---
title: A manifested card with morph turns up by either cost
players:
  Alice:
    battlefield: [5 Wastes, 3 Plains]
    hand: [Soul Summons]
    library: [{card: Exalted Angel, as: angel}]
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - {special: angel, with: manifest, dry_run: true}
  - {special: angel, with: morph}
  - expect: {Exalted Angel: {pt: 4/5}, Alice: {untapped: 3}}
---
title: A manifested instant can't be turned up, and stays in exile if blinked
players:
  Alice:
    battlefield: [Wastes, 2 Plains, Mountain]
    hand: [Soul Summons, Cloudshift]
    library: [{card: Lightning Bolt, as: bolt}]
  Bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - {special: bolt, refused: true}
  - {cast: Cloudshift, targets: [bolt]}
  - resolve: all
  - expect: {Alice: {exile: {Lightning Bolt: 1}}}

title: 608.2f (1) Control of all the targets changes at once
cards:
  - name: Lone Idol
    cost: "{1}"
    type: Artifact
    text: Whenever you control exactly one creature, you lose 5 life.
players:
  Alice: {battlefield: [Lone Idol], hand: [Blatant Thievery], mana: UUUUUUU}
  Bob: {battlefield: [Runeclaw Bear]}
  Carol: {battlefield: [Gray Ogre]}
script:
  - {cast: Blatant Thievery, targets: [Runeclaw Bear, Gray Ogre]}
  - resolve: all
  - expect: {Alice: {life: 20, battlefield: 3}}
---
title: 608.2f (2) What can't be done at once is done target by target, in a chosen order
players:
  Alice: {hand: [Soulfire Eruption], library: [Craw Wurm, Shock], mana: RRRRRRRRRRGGGGGG}
  Bob: {battlefield: [Runeclaw Bear]}
script:
  - {cast: Soulfire Eruption, targets: [Runeclaw Bear, Bob]}
  - resolve: all
  - choose: {order: [Bob, Runeclaw Bear]}
  - expect: {Bob: {life: 14}, Runeclaw Bear: {damage: 1}, Alice: {exile: 2}}
  - {cast: Shock, targets: [Bob], dry_run: true}
  - {cast: Craw Wurm, dry_run: true}
---
title: 608.2i (1) A look back at attackers counts one that is no creature now
cards:
  - name: Statue Maker
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes an enchantment until end of turn."
players:
  Alice: {battlefield: [Bear Cub, Statue Maker, 3 Plains], hand: [Search Party Captain]}
  Bob: {}
script:
  - {cast: Search Party Captain, refused: "118.3"}
  - attack: [Bear Cub]
  - go_to: main2
  - {activate: Statue Maker, targets: [Bear Cub]}
  - resolve: all
  - cast: Search Party Captain
  - resolve: all
  - expect: {Search Party Captain: {pt: 2/2}}
---
title: 608.2j (1) A white and black creature is black, and so is not nonblack
cards:
  - name: Pale Purge
    cost: "{0}"
    type: Sorcery
    text: Exile all nonblack creatures.
  - name: Dark Purge
    cost: "{0}"
    type: Sorcery
    text: Exile all black creatures.
players:
  Alice: {battlefield: [Tithe Drinker, Savannah Lions], hand: [Pale Purge, Dark Purge]}
  Bob: {}
script:
  - cast: Pale Purge
  - resolve: all
  - expect: {Alice: {battlefield: {Tithe Drinker: 1, Savannah Lions: 0}}}
  - cast: Dark Purge
  - resolve: all
  - expect: {Alice: {battlefield: 0}}
---
title: 608.2k (1) "That creature" is still found once it is no creature
cards:
  - name: Statue Maker
    cost: "{1}"
    type: Artifact
    text: "{0}: Target creature becomes an enchantment until end of turn."
players:
  Alice: {battlefield: [Runeclaw Bear, Statue Maker]}
  Bob: {battlefield: [Wall of Tears]}
script:
  - attack: [Runeclaw Bear]
  - block: {Wall of Tears: Runeclaw Bear}
  - {activate: Statue Maker, targets: [Runeclaw Bear]}
  - resolve: all
  - go_to: main2
  - expect: {Alice: {hand: {Runeclaw Bear: 1}}}
---
title: 608.3e (1) A permanent spell that can't enter goes to the graveyard
cards:
  - name: Salted Earth Ward
    cost: "{1}"
    type: Enchantment
    text: Forests can't enter the battlefield.
players:
  Alice: {battlefield: [Salted Earth Ward, Dryad Arbor], hand: [Clone], mana: UUUU}
  Bob: {}
script:
  - cast: Clone
  - resolve: all
  - expect: {Alice: {graveyard: {Clone: 1}, battlefield: 2}}

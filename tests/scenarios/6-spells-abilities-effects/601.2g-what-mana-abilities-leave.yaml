title: A repeatable mana loop pays for a spell
players:
  Alice: {battlefield: [Pili-Pala, Grand Architect, Island], hand: [Shivan Dragon, Progenitus, Blaze]}
  Bob: {life: 100}
script:
  - {activate: Grand Architect, targets: [Pili-Pala]}
  - resolve: all
  - {cast: Progenitus, dry_run: true}
  - cast: Shivan Dragon
  - resolve: all
  - {cast: Blaze, x: 25, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 75}, Alice: {battlefield: {Shivan Dragon: 1}}}
---
title: What is sacrificed for mana can then be delved
players:
  Alice: {battlefield: [Lotus Petal], graveyard: [5 Island], hand: [Gurmag Angler]}
  Bob: {}
script:
  - cast: Gurmag Angler
  - expect: {Alice: {exile: {Lotus Petal: 1, Island: 5}}}
---
title: But not a token, nor a card that is exiled instead
players:
  Alice: {battlefield: [{token: Treasure}], graveyard: [5 Island], hand: [Gurmag Angler]}
  Bob: {battlefield: [Lotus Petal, Rest in Peace], graveyard: [5 Island], hand: [Dig Through Time, Murderous Cut]}
script:
  - {cast: Gurmag Angler, refused: true}
  - {cast: Dig Through Time, by: Bob, refused: true}
---
title: So can what is discarded for mana
players:
  Alice: {battlefield: [Skirge Familiar], graveyard: [Island], hand: [Gurmag Angler, 3 Forest]}
  Bob: {}
script:
  - cast: Gurmag Angler
  - expect: {Alice: {exile: 4, hand: 0}}
---
title: What is sacrificed for mana can be exiled to escape
players:
  Alice: {battlefield: [Underworld Breach, Lotus Petal], graveyard: [Shock, 2 Island]}
  Bob: {}
script:
  - {cast: Shock, with: escape, targets: [Bob]}
  - expect: {Alice: {exile: {Lotus Petal: 1, Island: 2}}}
---
title: A creature that is tapped for mana can be returned for web-slinging (702.188a)
players:
  Alice: {battlefield: [Avacyn's Pilgrim], hand: ["Spider-Man, Web-Slinger"]}
  Bob: {}
script:
  - {cast: "Spider-Man, Web-Slinger", with: web-slinging}
  - expect: {Alice: {hand: {Avacyn's Pilgrim: 1}}}
---
title: What is sacrificed for the mana is then the top card of the graveyard
players:
  Alice: {battlefield: [Alms, Plains, Lotus Petal, Grizzly Bears]}
  Bob: {}
script:
  - {activate: Alms, targets: [Grizzly Bears]}
  - expect: {Alice: {exile: {Lotus Petal: 1}, untapped: {Plains: 1}}}
  - {activate: Alms, targets: [Grizzly Bears], refused: "118.3"}
---
title: With no mana to pay, nothing is sacrificed to be the top card of the graveyard
players:
  Alice: {battlefield: [Necratog, Blood Pet]}
  Bob: {}
script:
  - {activate: Necratog, refused: "118.3"}

title: A trigger on exile from the battlefield sees its own source go
cards:
  - {name: Void Tallier, cost: "{2}{W}", type: Creature — Spirit, pt: 0/3, text: "Whenever one or more cards are put into exile from graveyards and/or the battlefield during your turn, you gain 2 life."}
players:
  Alice: {battlefield: [Void Tallier]}
  Bob: {battlefield: [Plains], hand: [Swords to Plowshares]}
script:
  - {cast: Swords to Plowshares, by: Bob, targets: [Void Tallier]}
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: Ketramose sees itself exiled with others, once
players:
  Alice: {battlefield: ["Ketramose, the New Dawn", Grizzly Bears], hand: [Final Judgment], mana: WWWWWW}
  Bob: {}
script:
  - cast: Final Judgment
  - resolve: all
  - expect: {Alice: {life: 19, hand: 1}}
---
title: A permanent doesn't see its own card leave the graveyard
players:
  Alice: {graveyard: ["Tormod, the Desecrator"], hand: [Zombify], mana: BBBB}
  Bob: {}
script:
  - {cast: Zombify, targets: ["Tormod, the Desecrator"]}
  - resolve: all
  - expect: {Alice: {battlefield: 1}}
---
title: A card that leaves a graveyard is what it was there
players:
  Alice: {battlefield: [Desecrated Tomb, Underworld Breach], graveyard: [Bonecrusher Giant, 3 Forest], mana: RR}
  Bob: {}
script:
  - {cast: Stomp, with: escape, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {battlefield: {Bat: 1}}}

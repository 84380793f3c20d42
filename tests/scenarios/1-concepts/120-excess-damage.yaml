title: Ram Through sends the excess on only if the creature has trample
players:
  Alice: {battlefield: [Colossal Dreadmaw, Craw Wurm], hand: [2 Ram Through], mana: GGGG}
  Bob: {battlefield: [Grizzly Bears, {card: Hill Giant, damage: 1}]}
script:
  - {cast: Ram Through, targets: [Craw Wurm, Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {life: 20, graveyard: 1}}
  - {cast: Ram Through, targets: [Colossal Dreadmaw, Hill Giant]}
  - resolve: all
  - expect: {Bob: {life: 16, graveyard: 2}, cites: ["120.4a"]}
---
title: With deathtouch one damage from Ram Through is lethal, and the split comes before doubling
players:
  Alice:
    battlefield: [Colossal Dreadmaw, {card: Basilisk Collar, attached_to: Colossal Dreadmaw}, Furnace of Rath]
    hand: [Ram Through]
    mana: GG
  Bob: {battlefield: [Darksteel Colossus]}
script:
  - {cast: Ram Through, targets: [Colossal Dreadmaw, Darksteel Colossus]}
  - resolve: all
  - expect: {Bob: {life: 10}, Darksteel Colossus: {damage: 2}, Alice: {life: 32}}
---
title: Ram Through deals no damage to the player when the other creature has gone
players:
  Alice: {battlefield: [Colossal Dreadmaw], hand: [Ram Through], mana: GG}
  Bob: {battlefield: [Grizzly Bears], hand: [Unsummon], mana: U}
script:
  - {cast: Ram Through, targets: [Colossal Dreadmaw, Grizzly Bears]}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Bob: {life: 20}}

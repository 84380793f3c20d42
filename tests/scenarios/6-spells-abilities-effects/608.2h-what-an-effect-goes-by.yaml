title: Ritual of the Returned goes by the size that a card had while it was in the graveyard
players:
  Alice: {battlefield: [4 Swamp], hand: [Ritual of the Returned], graveyard: [Lhurgoyf, Grizzly Bears]}
  Bob: {}
script:
  - {cast: Ritual of the Returned, targets: [Lhurgoyf]}
  - resolve: all
  - expect: {Zombie: {pt: 2/3}}
---
title: A card that is exiled from a graveyard as a cost still counts itself, for Dread Defiler
players:
  Alice: {battlefield: [Dread Defiler, 4 Wastes], graveyard: [Lord of Extinction, Shock]}
  Bob: {}
script:
  - {activate: Dread Defiler, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}}
---
title: Madame Null gives as many counters as life was paid, though paying has made the creature bigger
players:
  Alice: {life: 10, battlefield: [Swamp, "Madame Null, Power Broker"], hand: ["Death's Shadow"]}
  Bob: {}
script:
  - cast: "Death's Shadow"
  - choose: yes
  - resolve: all
  - expect: {Alice: {life: 7}, "Death's Shadow": {counters: {+1/+1: 3}}}
---
title: Mark for Death stays about one player's creatures when its target changes hands
players:
  Alice: {battlefield: [7 Mountain, Grizzly Bears], hand: [Mark for Death, Act of Treason]}
  Bob: {battlefield: [Savannah Lions, Hill Giant]}
script:
  - {cast: Mark for Death, targets: [Savannah Lions]}
  - resolve: all
  - {cast: Act of Treason, targets: [Savannah Lions]}
  - resolve: all
  - attack: [Grizzly Bears]
  - {block: {Hill Giant: Grizzly Bears}, refused: true}
---
title: Flames of the Blood Hand stays about one player when their planeswalker changes hands
players:
  Alice: {battlefield: [8 Mountain, Plains], hand: [Flames of the Blood Hand, Zealous Conscripts, Chaplain's Blessing]}
  Bob: {battlefield: [Karn Liberated]}
script:
  - {cast: Flames of the Blood Hand, targets: [Karn Liberated]}
  - resolve: all
  - cast: Zealous Conscripts
  - choose: Karn Liberated
  - resolve: all
  - cast: Chaplain's Blessing
  - resolve: all
  - expect: {Alice: {life: 25}}
---
title: Soul Scourge gives life back to the player whom its first ability was redirected to
players:
  Alice: {battlefield: [8 Swamp], hand: [Soul Scourge, Murder]}
  Bob: {battlefield: [{card: Willbender, face_down: true}, 2 Island]}
script:
  - cast: Soul Scourge
  - resolve: 1
  - choose: Bob
  - {special: Willbender, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 17}}
  - {cast: Murder, targets: [Soul Scourge]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 20}}

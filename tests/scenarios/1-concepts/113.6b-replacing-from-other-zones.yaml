title: A replacement effect works from the zone that it names
cards:
  - {name: Buried Mentor, cost: "{2}{G}", type: Creature — Spirit, pt: 2/2,
     text: "As long as this card is in your graveyard, each Bear creature you control enters with an additional +1/+1 counter on it."}
players:
  Alice: {battlefield: [2 Forest], hand: [Grizzly Bears], graveyard: [Buried Mentor]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Grizzly Bears: {pt: 3/3}}
---
title: Dearly Departed works from the graveyard, and only from there
players:
  Alice: {battlefield: [Dearly Departed, Plains], hand: [Elite Vanguard], graveyard: [Dearly Departed]}
  Bob: {graveyard: [Dearly Departed]}
script:
  - cast: Elite Vanguard
  - resolve: all
  - expect: {Elite Vanguard: {pt: 3/2}}
---
title: A prevention effect works from exile, also on another player's damage
cards:
  - {name: Far Warden, cost: "{W}", type: Creature — Spirit, pt: 1/1, text: "As long as this card is exiled, if a source would deal damage to a player, prevent 1 of that damage."}
players:
  Alice: {battlefield: [Mountain], hand: [Shock], exile: [Far Warden]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: The zone may be named last
cards:
  - {name: Buried Captain, cost: "{W}", type: Creature — Spirit, pt: 1/1, text: "Creatures you control get +1/+0 as long as this card is in your graveyard."}
players:
  Alice: {battlefield: [Grizzly Bears], graveyard: [Buried Captain]}
  Bob: {}
script:
  - expect: {Grizzly Bears: {pt: 3/2}}

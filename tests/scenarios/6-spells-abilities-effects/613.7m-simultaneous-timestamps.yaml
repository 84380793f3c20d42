title: The player gives Opalescence the later timestamp
players:
  Alice: {battlefield: [4 Plains], graveyard: [Opalescence, Humility, Pacifism], hand: [Replenish]}
  Bob: {}
script:
  - cast: Replenish
  - resolve: all
  - choose: {order: [Humility, Opalescence]}
  - expect: {Humility: {pt: 4/4}, cites: ["613.7m"]}
---
title: Or the earlier one
players:
  Alice: {battlefield: [4 Plains], graveyard: [Humility, Opalescence], hand: [Replenish]}
  Bob: {}
script:
  - cast: Replenish
  - resolve: all
  - choose: {order: [Opalescence, Humility]}
  - expect: {Humility: {pt: 1/1}}
---
title: The active player's come first, whoever's spell it is
cards:
  - {name: Dawn Chorus, cost: "{0}", type: Instant, text: "Return all enchantment cards from all graveyards to the battlefield under their owners' control."}
players:
  Alice: {battlefield: [Grizzly Bears], graveyard: [Levitation]}
  Bob: {graveyard: [Gravity Sphere], hand: [Dawn Chorus]}
script:
  - {cast: Dawn Chorus, by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {lacks: [flying]}}
---
title: Equipment that becomes attached at once
cards:
  - {name: Arming Call, cost: "{0}", type: Sorcery, text: "Attach all Equipment you control to target creature you control."}
players:
  Alice: {battlefield: [Cobbled Wings, Colossus Hammer, Grizzly Bears], hand: [Arming Call]}
  Bob: {}
script:
  - {cast: Arming Call, targets: [Grizzly Bears]}
  - resolve: all
  - choose: {order: [Colossus Hammer, Cobbled Wings]}
  - expect: {Grizzly Bears: {has: [flying]}}

title: Liliana of the Dark Realms shrinks a creature if that is the choice
players:
  Alice: {battlefield: [2 Swamp, Liliana of the Dark Realms]}
  Bob: {battlefield: [Hill Giant]}
script:
  - {activate: Liliana of the Dark Realms, ability: 2, targets: [Hill Giant]}
  - resolve: all
  - choose: {option: -X/-X}
  - expect: {Hill Giant: {pt: 1/1}}
---
title: Alchemist's Gift gives the boost and one of its abilities, for the turn
players:
  Alice: {battlefield: [Swamp, Grizzly Bears], hand: [Alchemist's Gift]}
  Bob: {}
script:
  - {cast: Alchemist's Gift, targets: [Grizzly Bears]}
  - resolve: all
  - choose: {option: lifelink}
  - expect: {Grizzly Bears: {pt: 3/3, has: [lifelink], lacks: [deathtouch]}}
  - go_to: {turn: 2, step: main1}
  - expect: {Grizzly Bears: {pt: 2/2, lacks: [lifelink]}}
---
title: Pippin gives protection from the card type chosen on resolution
players:
  Alice: {battlefield: ["Pippin, Guard of the Citadel", Grizzly Bears]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - {activate: "Pippin, Guard of the Citadel", targets: [Grizzly Bears]}
  - resolve: all
  - choose: {option: instant}
  - expect: {Grizzly Bears: {damage: 0}}
---
title: Any player can pay to stop the rest of Wild Might
players:
  Alice: {battlefield: [2 Forest, Grizzly Bears], hand: [Wild Might]}
  Bob: {}
  Cara: {battlefield: [2 Island]}
script:
  - {cast: Wild Might, targets: [Grizzly Bears]}
  - resolve: all
  - {choose: yes, by: Cara}
  - expect: {Grizzly Bears: {pt: 3/3}, Cara: {tapped: 2}}
---
title: Titania's ward can be paid with mana in place of a card
players:
  Alice: {battlefield: [3 Mountain], hand: [Shock, Island]}
  Bob: {battlefield: ["Titania, Rugged Rumbler"]}
script:
  - {cast: Shock, targets: ["Titania, Rugged Rumbler"]}
  - resolve: all
  - choose: yes
  - choose: {option: pay}
  - expect: {"Titania, Rugged Rumbler": {damage: 2}, Alice: {hand: 1, tapped: 3}}
---
title: Tragic Arrogance has its controller choose what everyone keeps
players:
  Alice: {battlefield: [5 Plains, Ornithopter], hand: [Tragic Arrogance]}
  Bob: {battlefield: [Hill Giant, Grizzly Bears, Forest]}
script:
  - cast: Tragic Arrogance
  - resolve: all
  - choose: Grizzly Bears
  - expect: {Alice: {battlefield: 6}, Bob: {battlefield: {Grizzly Bears: 1, Hill Giant: 0, Forest: 1}}}
---
title: Victory Chimes adds its mana to the pool of the player chosen
players:
  Alice: {battlefield: [Victory Chimes]}
  Bob: {}
script:
  - activate: Victory Chimes
  - choose: Bob
  - expect: {Alice: {mana: ""}, Bob: {mana: C}}
---
title: Victory Chimes can pay for its controller's spell
players:
  Alice: {battlefield: [Victory Chimes], hand: [Sol Ring]}
  Bob: {}
script:
  - cast: Sol Ring
  - expect: {stack: [Sol Ring], Bob: {mana: ""}}
---
title: Werewolf Pack Leader stops being a Human even if it had every creature type
players:
  Alice: {battlefield: [Werewolf Pack Leader, Maskwood Nexus, Elvish Champion, "Mikaeus, the Unhallowed", 4 Forest]}
  Bob: {}
script:
  - expect: {Werewolf Pack Leader: {pt: 4/4}}
  - activate: Werewolf Pack Leader
  - resolve: all
  - expect: {Werewolf Pack Leader: {pt: 7/5}}
---
title: What Xenic Poltergeist animates stays so until its controller's next upkeep begins
players:
  Alice: {battlefield: [Xenic Poltergeist, Mind Stone]}
  Bob: {}
script:
  - {activate: Xenic Poltergeist, targets: [Mind Stone]}
  - go_to: {turn: 2, step: end}
  - expect: {Mind Stone: {pt: 2/2}}
  - go_to: {turn: 3, step: upkeep}
  - expect: {Mind Stone: {is_not: [creature]}}
---
title: Tawnos's copy of a Beast spell enters as an artifact token
players:
  Alice: {battlefield: ["Tawnos, the Toymaker", 3 Forest], hand: [Garruk's Companion]}
  Bob: {}
script:
  - cast: Garruk's Companion
  - resolve: 1
  - choose: yes
  - resolve: 1
  - expect: {Garruk's Companion (1): {is: [artifact, creature, token]}}

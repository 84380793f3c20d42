title: A Golem that an opponent's spell discards into exile does not come back
players:
  Alice: {battlefield: [Rest in Peace, 3 Swamp], hand: [Mind Rot]}
  Bob: {hand: [Sand Golem]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - go_to: {turn: 2, step: upkeep}
  - expect: {Bob: {exile: {Sand Golem: 1}}}
---
title: The buried cards don't come back
players:
  Alice: {battlefield: [7 Wastes, 4 Plains], hand: [Pinnacle Starcage]}
  Bob: {battlefield: [Grizzly Bears, Sol Ring]}
script:
  - cast: Pinnacle Starcage
  - resolve: all
  - activate: Pinnacle Starcage
  - resolve: all
  - expect: {Alice: {battlefield: {Robot: 2}, graveyard: 1}, Bob: {graveyard: 2, battlefield: 0}}
---
title: A card that is discarded into exile is not exiled "from your graveyard"
players:
  Alice: {battlefield: [Containment Construct, Putrid Imp], hand: [Forest]}
  Bob: {battlefield: [Rest in Peace]}
script:
  - activate: Putrid Imp
  - resolve: all
  - {play: Forest, refused: true}
---
title: A card that is discarded into the graveyard is exiled from there, and can be played
players:
  Alice: {battlefield: [Containment Construct, Putrid Imp], hand: [Forest]}
  Bob: {}
script:
  - activate: Putrid Imp
  - resolve: all
  - play: Forest
  - expect: {Alice: {battlefield: {Forest: 1}}}
---
title: Who cast it from a graveyard is known once it has entered (400.7d)
players:
  Alice: {battlefield: [Gurmag Angler], graveyard: [Gravecrawler, Prized Amalgam], hand: [Memnite], mana: B}
  Bob: {}
script:
  - cast: Memnite
  - resolve: 1
  - expect: {stack: 0}
  - cast: Gravecrawler
  - go_to: end
  - resolve: all
  - expect: {Prized Amalgam: {tapped: true}}
---
title: 400.7f An Aura that was exiled in place of going to the graveyard is not found
players:
  Alice: {battlefield: [{card: Gift of Immortality, attached_to: Grizzly Bears}, Mountain],
    hand: [Shock]}
  Bob: {battlefield: [Grizzly Bears, Leyline of the Void]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: {Alice: {exile: {Gift of Immortality: 1}}, Bob: {battlefield: {Grizzly Bears: 1}}}
---
title: A creature that Strago and Relm casts has what it was given as a spell
players:
  Alice: {battlefield: [Strago and Relm, 3 Mountain]}
  Bob: {library: [Hill Giant]}
script:
  - {activate: Strago and Relm, targets: [Bob]}
  - resolve: all
  - choose: yes
  - expect: {Hill Giant: {controller: Alice, has: [haste]}}
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {graveyard: {Hill Giant: 1}}}
---
title: Having been targeted as a spell is not a creature's first time that turn
players:
  Alice: {hand: [Glyph Keeper], mana: UUUUUU}
  Bob: {battlefield: [Island, Mountain], hand: [Force Spike, Lightning Bolt]}
script:
  - cast: Glyph Keeper
  - {cast: Force Spike, by: Bob, targets: [Glyph Keeper]}
  - resolve: all
  - choose: yes
  - {cast: Lightning Bolt, by: Bob, targets: [Glyph Keeper]}
  - resolve: all
  - expect: {Glyph Keeper: {damage: 0}}

title: The player orders the copies that they cast
players:
  Alice: {hand: [Mizzix's Mastery], graveyard: [Divination, Revitalize], mana: RRRRRRRR}
  Bob: {}
script:
  - {cast: Mizzix's Mastery, with: overload}
  - resolve: 1
  - choose: [Revitalize]
  - choose: [Divination]
  - expect: {stack: [Divination, Revitalize]}
---
title: And the copies of several spells
players:
  Alice: {hand: [Revitalize, Opt, Display of Power], mana: WWURRR}
  Bob: {}
script:
  - cast: Revitalize
  - cast: Opt
  - {cast: Display of Power, targets: [Revitalize, Opt]}
  - resolve: 1
  - choose: {order: [Opt, Revitalize]}
  - expect: {stack: [Revitalize, Opt, Opt, Revitalize]}
---
title: Creatures explore in the order that their controller likes (701.44d)
cards:
  - {name: Survey Party, cost: "{0}", type: Sorcery, text: "Each creature you control explores."}
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Survey Party], library: [Forest, Shock]}
  Bob: {}
script:
  - cast: Survey Party
  - resolve: all
  - choose: {order: [Hill Giant, Grizzly Bears]}
  - expect: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 3/3}}

title: Thran Portal charges life for the ability of its chosen type, and another doesn't add to that
players:
  Alice: {battlefield: [{card: Thran Portal, choices: [Mountain]}, {card: Thran Portal, choices: [Island]}], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {Alice: {life: 19, tapped: 1}, cites: ["118.8"]}
---
title: Thran Portal charges life for a mana ability that it gains, and for no other ability
players:
  Alice:
    battlefield: [{card: Thran Portal, choices: [Forest]}, Chromatic Lantern, {card: Squirrel Nest, attached_to: Thran Portal}, Voyaging Satyr]
    hand: [Shock]
  Bob: {}
script:
  - {cast: Shock, targets: [Bob], pay: [Thran Portal]}
  - {activate: Voyaging Satyr, targets: [Thran Portal]}
  - resolve: all
  - {activate: Thran Portal, ability: "{T}: Create"}
  - resolve: all
  - expect: {Alice: {life: 19, battlefield: {Squirrel: 1}}}
---
title: Automatic payment spares Thran Portal if another land will do
players:
  Alice: {battlefield: [{card: Thran Portal, choices: [Mountain]}, Mountain], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {Alice: {life: 20, untapped: {Thran Portal: 1}}}
---
title: Two Thran Portals can't both be tapped for mana with 1 life
players:
  Alice:
    life: 1
    battlefield: [{card: Thran Portal, choices: [Forest]}, {card: Thran Portal, choices: [Forest]}]
    hand: [Grizzly Bears, Llanowar Elves]
  Bob: {}
script:
  - {cast: Grizzly Bears, refused: true}
  - {cast: Llanowar Elves, dry_run: true}
---
title: Thran Portal makes no mana for a player whose life total can't change
players:
  Alice: {battlefield: [{card: Thran Portal, choices: [Forest]}, Platinum Emperion], hand: [Llanowar Elves]}
  Bob: {}
script:
  - {cast: Llanowar Elves, refused: true}
  - {activate: Thran Portal, refused: true}
---
title: Blood Moon takes away the additional cost of Thran Portal
players:
  Alice: {battlefield: [{card: Thran Portal, choices: [Forest]}, Blood Moon], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {Alice: {life: 20}}

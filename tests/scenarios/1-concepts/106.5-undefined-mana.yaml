title: Meteor Crater with no colored permanent adds nothing
players:
  Alice: {battlefield: [Meteor Crater, Ornithopter]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - activate: Meteor Crater
  - expect: {Alice: {mana: ""}, Meteor Crater: {tapped: true}, cites: ["106.5"]}
---
title: Meteor Crater with a green permanent adds green
players:
  Alice: {battlefield: [Meteor Crater, Grizzly Bears]}
  Bob: {}
script:
  - activate: Meteor Crater
  - expect: {Alice: {mana: G}}
---
title: Chrome Mox with nothing imprinted adds nothing
players:
  Alice: {battlefield: [Chrome Mox]}
  Bob: {}
script:
  - activate: Chrome Mox
  - expect: {Alice: {mana: ""}, Chrome Mox: {tapped: true}}
---
title: Command Tower without a commander adds nothing
players:
  Alice: {battlefield: [Command Tower]}
  Bob: {}
script:
  - activate: Command Tower
  - expect: {Alice: {mana: ""}, Command Tower: {tapped: true}}
---
title: Twice no mana is no mana
players:
  Alice: {battlefield: [Reflecting Pool, Mana Reflection]}
  Bob: {}
script:
  - activate: Reflecting Pool
  - expect: {Alice: {mana: ""}}
---
title: The command zone does not count for Mox Amber
format: commander
players:
  Alice: {battlefield: [Mox Amber, Plains], command: ["Isamaru, Hound of Konda"]}
  Bob: {}
script:
  - expect: {Mox Amber: {could_produce: ""}}
  - cast: Isamaru, Hound of Konda
  - resolve: all
  - activate: Mox Amber
  - expect: {Alice: {mana: W}}
---
title: 106.5 (1) With no colored permanent, Meteor Crater makes nothing
players:
  Alice: {battlefield: [Meteor Crater, Ornithopter]}
  Bob: {}
script:
  - activate: Meteor Crater
  - expect: {Alice: {mana: ""}, Meteor Crater: {tapped: true}}
---
title: Mox Amber with only a colorless legend adds nothing until a colored one comes
players:
  Alice: {battlefield: [Mox Amber, "Ultima, Origin of Oblivion", Llanowar Elves], hand: ["Kinnan, Bonder Prodigy"], mana: GU}
  Bob: {}
script:
  - activate: Mox Amber
  - expect: {Alice: {mana: GU, tapped: {Mox Amber: 1}}, cites: ["106.5"]}
  - cast: "Kinnan, Bonder Prodigy"
  - go_to: upkeep
  - expect: {Mox Amber: {could_produce: GU}}
  - go_to: {turn: 3, step: main1}
  - activate: Mox Amber
  - choose: blue
  - expect: {Alice: {mana: UU}}
---
title: A colorless commander gives Arcane Signet no color
format: commander
players:
  Alice: {battlefield: [Arcane Signet], command: ["Ultima, Origin of Oblivion"]}
  Bob: {}
script:
  - activate: Arcane Signet
  - expect: {Alice: {mana: ""}}
---
title: Command Tower makes only its controller's commander's colors
format: commander
players:
  Alice: {battlefield: [Command Tower], command: [Riku of Many Paths]}
  Bob: {battlefield: [Command Tower, Exotic Orchard], command: ["Thalia, Guardian of Thraben"]}
script:
  - expect: {Alice's Command Tower: {could_produce: GUR}, Bob's Command Tower: {could_produce: W}, Exotic Orchard: {could_produce: GUR}}
  - activate: Command Tower
  - {choose: white, refused: true}
  - choose: red
  - expect: {Alice: {mana: R}}
---
title: Chrome Mox makes an imprinted card's color
players:
  Alice: {hand: [Chrome Mox, Zhur-Taa Druid]}
  Bob: {}
script:
  - cast: Chrome Mox
  - resolve: all
  - choose: yes
  - activate: Chrome Mox
  - choose: red
  - expect: {Alice: {mana: R, exile: 1}}
---
title: Chrome Mox that has left and come back forgets its imprint
players:
  Alice: {hand: [Chrome Mox, Shock, Boomerang], mana: UU}
  Bob: {}
script:
  - cast: Chrome Mox
  - resolve: all
  - choose: Shock
  - {cast: Boomerang, targets: [Chrome Mox]}
  - resolve: all
  - cast: Chrome Mox
  - resolve: all
  - activate: Chrome Mox
  - expect: {Alice: {mana: "", exile: 1}}
---
title: A source of undefined mana can't pay for a spell
players:
  Alice: {battlefield: [Fellwar Stone, Reflecting Pool, Star Compass], hand: [Sol Ring]}
  Bob: {battlefield: [Wastes]}
script:
  - {cast: Sol Ring, refused: true}
  - {cast: Sol Ring, pay: [Fellwar Stone], refused: true}
---
title: Undefined mana triggers neither Mana Flare nor Wild Growth
players:
  Alice: {battlefield: [Reflecting Pool, Mana Flare, {card: Wild Growth, attached_to: Reflecting Pool}]}
  Bob: {}
script:
  - activate: Reflecting Pool
  - expect: {Alice: {mana: ""}, stack: 0}
---
title: Contamination has no mana to replace on a lone Reflecting Pool
players:
  Alice: {battlefield: [Reflecting Pool, Contamination]}
  Bob: {}
script:
  - expect: {Reflecting Pool: {could_produce: ""}}
  - activate: Reflecting Pool
  - expect: {Alice: {mana: ""}}
---
title: The cost is paid even when the mana is undefined
players:
  Alice: {battlefield: [Horizon of Progress]}
  Bob: {}
script:
  - {activate: Horizon of Progress, ability: 1}
  - expect: {Alice: {mana: "", life: 19}, stack: 0}
---
title: Three mana of an undefined type is none
players:
  Alice: {battlefield: [{card: Incubation Druid, counters: {+1/+1: 1}}, Evolving Wilds]}
  Bob: {}
script:
  - {activate: Incubation Druid, ability: 1}
  - expect: {Alice: {mana: ""}}
---
title: With nothing imprinted it makes nothing
players:
  Alice: {hand: [{card: Chrome Mox, as: one}, {card: Chrome Mox, as: two}, Lightning Helix]}
  Bob: {}
script:
  - cast: Chrome Mox
  - resolve: all
  - cast: Chrome Mox
  - resolve: all
  - expect: {one: {could_produce: RW}, two: {could_produce: ""}}

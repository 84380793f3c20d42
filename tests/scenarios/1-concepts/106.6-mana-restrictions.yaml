title: Mana that lasts keeps its restriction
start: upkeep
players:
  Alice: {battlefield: ["Karn, Legacy Reforged", Ornithopter, Island], hand: [Divination, Mind Stone]}
  Bob: {}
script:
  - go_to: main1
  - expect: {Alice: {mana: CC}}
  - {cast: Divination, refused: true}
  - cast: Mind Stone
---
title: 106.6 (1) Doubling restricted mana adds mana with no restriction
cards:
  - name: Beast Spring
    type: Land
    text: "{T}: Add {R}{G}. Spend this mana only to cast creature spells."
  - name: Twofold
    cost: "{0}"
    type: Instant
    text: Double the amount of each type of unspent mana you have. You gain 1 life.
players:
  Alice: {battlefield: [Beast Spring], hand: [2 Shock, Twofold]}
  Bob: {}
script:
  - activate: Beast Spring
  - cast: Twofold
  - resolve: all
  - expect: {Alice: {mana: RRGG}}
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob], refused: "106.6"}
---
title: Stored mana pays for a Dragon only
players:
  Alice:
    battlefield: [{card: Crucible of the Spirit Dragon, counters: {storage: 6}}]
    hand: [Shivan Dragon, Craw Wurm]
  Bob: {}
script:
  - {cast: Craw Wurm, refused: true}
  - cast: Shivan Dragon
  - resolve: all
  - expect: {Crucible of the Spirit Dragon: {counters: {storage: 0}}}
---
title: Its mana scries for a creature of the commander's type
format: commander
players:
  Alice:
    battlefield: [Path of Ancestry]
    library: [Lightning Bolt]
    command: [Isamaru, Hound of Konda]
  Bob: {}
script:
  - cast: Isamaru, Hound of Konda
  - choose: [Lightning Bolt]
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {hand: {Lightning Bolt: 0}}}
---
title: Restricted mana pays only for its kind of spell, which then can't be countered
players:
  Alice: {battlefield: [Cavern of Souls], hand: [Llanowar Elves, Giant Growth]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - choose: Elf
  - {cast: Giant Growth, targets: [Llanowar Elves], refused: true}
  - cast: Llanowar Elves
  - {cast: Counterspell, targets: [Llanowar Elves], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Llanowar Elves: 1}}}
---
title: Mana for artifact spells does not pay for abilities
players:
  Alice: {battlefield: [Mishra's Workshop, Grizzly Bears, Bonesplitter], hand: [Mind Stone]}
  Bob: {}
script:
  - {activate: Bonesplitter, targets: [Grizzly Bears], refused: true}
  - cast: Mind Stone
  - resolve: all
  - expect: {Alice: {mana: C}}
---
title: Its two mana are for colorless Eldrazi
players:
  Alice: {battlefield: [2 Eldrazi Temple], hand: [Thought-Knot Seer, Solemn Simulacrum]}
  Bob: {}
script:
  - {cast: Solemn Simulacrum, refused: true}
  - cast: Thought-Knot Seer
  - resolve: all
  - expect: {Alice: {tapped: 2}}
---
title: Its mana hastens two creatures, and it stays tapped
players:
  Alice: {battlefield: [Arena of Glory, Mountain], hand: [2 Mogg Fanatic]}
  Bob: {}
script:
  - {activate: Arena of Glory, ability: 2}
  - cast: Mogg Fanatic
  - resolve: all
  - cast: Mogg Fanatic
  - resolve: all
  - attack: [Mogg Fanatic, Mogg Fanatic]
  - go_to: {turn: 3, step: main1}
  - expect: {Arena of Glory: {tapped: true}}
---
title: Mana for creature spells pays for a face-down spell, but not for turning it up
players:
  Alice: {battlefield: [7 Ancient Ziggurat], hand: [{card: Exalted Angel, as: angel}]}
  Bob: {}
script:
  - {cast: Exalted Angel, with: morph}
  - resolve: all
  - {special: angel, refused: true}
---
title: Powerstone mana pays for abilities, and no nonartifact spell
players:
  Alice:
    battlefield: [{token: Powerstone, count: 2}, Mind Stone, Forest]
    hand: [Grizzly Bears, Mind Stone]
  Bob: {}
script:
  - {cast: Grizzly Bears, pay: [Powerstone, Forest], refused: true}
  - {activate: Mind Stone, ability: 2, pay: [Powerstone]}
  - resolve: all
  - expect: {Alice: {hand: 3}}
---
title: Mana that is only for abilities (106.6)
players:
  Alice: {battlefield: [Omen Hawker, {token: Clue}], hand: [Opt]}
  Bob: {}
script:
  - {cast: Opt, refused: true}
  - activate: Clue
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Mana that is only for equipping (106.6)
players:
  Alice: {battlefield: [Freya Crescent, Bonesplitter, Shivan Dragon]}
  Bob: {}
script:
  - {activate: Shivan Dragon, refused: true}
  - {activate: Bonesplitter, targets: [Shivan Dragon]}
  - resolve: all
  - expect: {Shivan Dragon: {pt: 7/5}}

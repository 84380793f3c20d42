title: Reflecting Pool sees types, Exotic Orchard only colors
players:
  Alice: {battlefield: [Reflecting Pool, Forest, Wastes]}
  Bob: {battlefield: [Exotic Orchard]}
script:
  - expect: {Reflecting Pool: {could_produce: GC}, Exotic Orchard: {could_produce: G}}
  - activate: Reflecting Pool
  - choose: blue
    refused: true
  - choose: colorless
  - expect: {Alice: {mana: C}, cites: ["106.7"]}
---
title: Two Reflecting Pools do not feed each other
players:
  Alice: {battlefield: [2 Reflecting Pool]}
  Bob: {battlefield: [Island]}
script:
  - expect: {Reflecting Pool: {could_produce: ""}}
  - activate: Reflecting Pool
  - expect: {Alice: {mana: ""}}
---
title: Facing Orchards produce nothing until one side has a Forest, then both produce green
players:
  Alice: {battlefield: [{card: Exotic Orchard, as: mine}], hand: [Forest]}
  Bob: {battlefield: [{card: Exotic Orchard, as: theirs}]}
script:
  - expect: {mine: {could_produce: ""}, theirs: {could_produce: ""}}
  - play: Forest
  - expect: {mine: {could_produce: G}, theirs: {could_produce: G}}
---
title: Costs that cannot be paid are ignored
players:
  Alice:
    battlefield: [Reflecting Pool, {card: Vivid Creek, tapped: true, counters: {charge: 0}}]
  Bob: {}
script:
  - expect: {Reflecting Pool: {could_produce: WUBRG}}
---
title: A spending restriction does not carry over
players:
  Alice:
    battlefield: [Reflecting Pool, Ancient Ziggurat]
    hand: [2 Lightning Bolt]
  Bob: {}
script:
  - cast: Lightning Bolt
    targets: [Bob]
  - resolve: all
  - cast: Lightning Bolt
    targets: [Bob]
    refused: true
  - expect: {Bob: {life: 17}, Reflecting Pool: {tapped: true}, Ancient Ziggurat: {tapped: false}}
---
title: A land that would add zero mana could produce nothing
players:
  Alice: {battlefield: [Reflecting Pool, Gaea's Cradle], hand: [Ornithopter]}
  Bob: {}
script:
  - expect: {Reflecting Pool: {could_produce: ""}}
  - cast: Ornithopter
  - resolve: all
  - expect: {Reflecting Pool: {could_produce: G}}
---
title: The ability is judged as it would resolve now
players:
  Alice: {battlefield: [River of Tears], hand: [Wastes]}
  Bob: {battlefield: [Fellwar Stone]}
script:
  - expect: {Fellwar Stone: {could_produce: U}}
  - play: Wastes
  - expect: {Fellwar Stone: {could_produce: B}}
---
title: A replacement effect changes what a land could produce
players:
  Alice: {battlefield: [Fellwar Stone]}
  Bob: {battlefield: [Forest, Contamination]}
script:
  - expect: {Forest: {could_produce: B}}
  - activate: Fellwar Stone
  - expect: {Alice: {mana: B}}
---
title: Replacement effects count in every possible order
players:
  Alice: {battlefield: [Fellwar Stone], hand: [Break the Ice], mana: BB}
  Bob: {battlefield: [Forest, Contamination, Ritual of Subdual]}
script:
  - expect: {Forest: {could_produce: BC}, Fellwar Stone: {could_produce: B}}
  - cast: Break the Ice
    targets: [Forest]
  - resolve: all
  - expect: {Bob: {graveyard: {Forest: 1}}}
---
title: Blood Moon leaves a nonbasic land only red
players:
  Alice: {battlefield: [Fellwar Stone, Blood Moon]}
  Bob: {battlefield: [Vivid Creek]}
script:
  - expect: {Fellwar Stone: {could_produce: R}}
---
title: Wild Growth's mana is not the land's
players:
  Alice: {battlefield: [Island, {card: Wild Growth, attached_to: Island}, Reflecting Pool]}
  Bob: {}
script:
  - expect: {Reflecting Pool: {could_produce: U}}
---
title: A sacrificed land is judged as it last was
players:
  Alice: {battlefield: [Squandered Resources, {card: Island, tapped: true}]}
  Bob: {}
script:
  - activate: Squandered Resources
  - expect: {Alice: {mana: U, graveyard: {Island: 1}}, stack: 0}
---
title: Could produce ignores a mana cost, and any color is not colorless
players:
  Alice: {battlefield: [{card: Reflecting Pool, as: mine}, {card: Cascading Cataracts, tapped: true}]}
  Bob: {battlefield: [{card: Reflecting Pool, as: theirs}, Mana Confluence]}
script:
  - expect: {mine: {could_produce: WUBRGC}, theirs: {could_produce: WUBRG}}
---
title: 106.7 (1) Exotic Orchard makes nothing if the opponent has no land
players:
  Alice: {battlefield: [Exotic Orchard, Forest]}
  Bob: {}
script:
  - activate: Exotic Orchard
  - expect: {Alice: {mana: ""}}
---
title: 106.7 (1) Two Exotic Orchards that see only each other make nothing
players:
  Alice: {battlefield: [Exotic Orchard]}
  Bob: {battlefield: [Exotic Orchard]}
script:
  - activate: Exotic Orchard
  - expect: {Alice: {mana: ""}, Bob's Exotic Orchard: {could_produce: ""}}
---
title: 106.7 (1) One Forest lets both Exotic Orchards make green
players:
  Alice: {battlefield: [Exotic Orchard, Forest]}
  Bob: {battlefield: [Exotic Orchard]}
script:
  - expect: {Bob's Exotic Orchard: {could_produce: G}}
  - activate: Exotic Orchard
  - expect: {Alice: {mana: G}}
---
title: Incubation Druid with a counter makes three of one type, colorless too
players:
  Alice: {battlefield: [{card: Incubation Druid, counters: {+1/+1: 1}}, Wastes, Island]}
  Bob: {}
script:
  - activate: Incubation Druid
  - {choose: {mana: CCU}, refused: true}
  - choose: colorless
  - expect: {Alice: {mana: CCC}}
---
title: Harvester Druid asks for a color, Naga Vitalist for a type
players:
  Alice: {battlefield: [Harvester Druid, Naga Vitalist, Ancient Tomb]}
  Bob: {}
script:
  - activate: Harvester Druid
  - expect: {Alice: {mana: ""}}
  - activate: Naga Vitalist
  - expect: {Alice: {mana: C, life: 20}}
---
title: Star Compass looks only at basic lands
players:
  Alice: {battlefield: [Star Compass, Island, Taiga, Wastes]}
  Bob: {}
script:
  - expect: {Star Compass: {could_produce: U}}
---
title: Gond Gate and Plaza of Harmony look at Gates
players:
  Alice: {battlefield: [Gond Gate, Plaza of Harmony, Azorius Guildgate, Forest]}
  Bob: {}
script:
  - expect: {Gond Gate: {could_produce: WUC}, Plaza of Harmony: {could_produce: WUC}}
---
title: Gond Gate lets a Guildgate enter untapped
players:
  Alice: {battlefield: [Gond Gate], hand: [Azorius Guildgate]}
  Bob: {}
script:
  - play: Azorius Guildgate
  - choose: {order: [Azorius Guildgate, Gond Gate]}
  - expect: {Azorius Guildgate: {tapped: false}}
---
title: A chain through Pool and Orchard reaches the Swamp
players:
  Alice: {battlefield: [Reflecting Pool, Exotic Orchard, Quirion Explorer]}
  Bob: {battlefield: [Cactus Preserve, Swamp, Wastes, Sylvok Explorer]}
script:
  - expect: {Reflecting Pool: {could_produce: B}, Cactus Preserve: {could_produce: BC}, Quirion Explorer: {could_produce: B}, Sylvok Explorer: {could_produce: B}}
---
title: An Orchard sees every opponent
players:
  Alice: {battlefield: [Exotic Orchard]}
  Bob: {battlefield: [Plains]}
  Carol: {battlefield: [Exotic Orchard, Island]}
script:
  - expect: {Alice's Exotic Orchard: {could_produce: WU}}
---
title: A filter land could produce its colors without the mana to filter
players:
  Alice: {battlefield: [Reflecting Pool, {card: Mystic Gate, tapped: true}]}
  Bob: {}
script:
  - expect: {Reflecting Pool: {could_produce: WUC}}
  - activate: Reflecting Pool
  - choose: white
  - expect: {Alice: {mana: W}}
---
title: A Vivid land without counters could still produce any color
players:
  Alice: {battlefield: [Fellwar Stone]}
  Bob: {battlefield: [{card: Vivid Creek, counters: {charge: 0}}]}
script:
  - expect: {Fellwar Stone: {could_produce: WUBRG}}
---
title: An activation restriction does not matter to what a land could produce
players:
  Alice: {battlefield: [Reflecting Pool, Tainted Wood]}
  Bob: {}
script:
  - expect: {Reflecting Pool: {could_produce: BGC}}
  - {activate: Tainted Wood, ability: 2, refused: true}
---
title: Cabal Coffers could produce black only with a Swamp
players:
  Alice: {battlefield: [Cabal Coffers], hand: ["Urborg, Tomb of Yawgmoth"]}
  Bob: {battlefield: [Exotic Orchard]}
script:
  - expect: {Exotic Orchard: {could_produce: ""}}
  - play: "Urborg, Tomb of Yawgmoth"
  - expect: {Exotic Orchard: {could_produce: B}}
---
title: River of Tears changes with the land drop
players:
  Alice: {battlefield: [River of Tears], hand: [Wastes]}
  Bob: {}
script:
  - expect: {River of Tears: {could_produce: U}}
  - play: Wastes
  - expect: {River of Tears: {could_produce: B}}
---
title: A summoning-sick Dryad Arbor could produce green
players:
  Alice: {battlefield: [{card: Dryad Arbor, new: true}, Reflecting Pool]}
  Bob: {}
script:
  - {activate: Dryad Arbor, refused: "302.6"}
  - activate: Reflecting Pool
  - expect: {Alice: {mana: G}}
---
title: Granted abilities count
players:
  Alice: {battlefield: [Chromatic Lantern, Evolving Wilds]}
  Bob: {battlefield: [Fellwar Stone]}
script:
  - expect: {Fellwar Stone: {could_produce: WUBRG}}
---
title: Ritual of Subdual leaves Fellwar Stone no color
players:
  Alice: {battlefield: [Fellwar Stone, Ritual of Subdual]}
  Bob: {battlefield: [Forest]}
script:
  - expect: {Forest: {could_produce: C}}
  - activate: Fellwar Stone
  - expect: {Alice: {mana: ""}}
---
title: Naked Singularity and Reality Twist in either order
players:
  Alice: {battlefield: [Naked Singularity, Reality Twist, Swamp, Island, Mountain, Plains]}
  Bob: {}
script:
  - expect: {Swamp: {could_produce: WG}, Island: {could_produce: G}, Mountain: {could_produce: UW}, Plains: {could_produce: R}}
---
title: A dual land under Naked Singularity may make either replacement color
players:
  Alice: {battlefield: [Naked Singularity, Taiga]}
  Bob: {}
script:
  - expect: {Taiga: {could_produce: UB}}
---
title: Damping Sphere makes a bounce land colorless
players:
  Alice: {battlefield: [Simic Growth Chamber, Damping Sphere]}
  Bob: {battlefield: [Exotic Orchard]}
script:
  - expect: {Simic Growth Chamber: {could_produce: C}, Exotic Orchard: {could_produce: ""}}
---
title: Pulse of Llanowar lets a basic land produce any color
players:
  Alice: {battlefield: [Pulse of Llanowar, Wastes, Taiga]}
  Bob: {}
script:
  - expect: {Wastes: {could_produce: WUBRG}, Taiga: {could_produce: RG}}
  - activate: Wastes
  - choose: blue
  - expect: {Alice: {mana: U}}
---
title: Deep Water changes only its controller's lands, and only this turn
players:
  Alice: {battlefield: [Deep Water, Forest], mana: U}
  Bob: {battlefield: [Fellwar Stone, Swamp]}
script:
  - activate: Deep Water
  - resolve: all
  - expect: {Fellwar Stone: {could_produce: U}, Swamp: {could_produce: B}}
  - go_to: upkeep
  - expect: {Forest: {could_produce: G}}
---
title: Benthic Explorers untap the land they look at
players:
  Alice: {battlefield: [Benthic Explorers]}
  Bob: {battlefield: [{card: Ancient Tomb, tapped: true}, Forest]}
script:
  - activate: Benthic Explorers
  - expect: {Alice: {mana: C, life: 20}, Bob: {life: 20}, Ancient Tomb: {tapped: false}, stack: 0}
---
title: Benthic Explorers need a tapped land
players:
  Alice: {battlefield: [Benthic Explorers]}
  Bob: {battlefield: [Forest]}
script:
  - {activate: Benthic Explorers, refused: true}
---
title: Benthic Explorers can pay automatically
players:
  Alice: {battlefield: [Benthic Explorers], hand: [Shock]}
  Bob: {battlefield: [{card: Forest, tapped: true}, {card: Mountain, tapped: true}]}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {Bob: {tapped: {Forest: 1, Mountain: 0}}}
---
title: Squandered Resources pays by tapping a land and then sacrificing it
players:
  Alice: {battlefield: [Squandered Resources, Forest], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Alice: {graveyard: {Forest: 1}, battlefield: {Grizzly Bears: 1}}}
---
title: Squandered Resources is not tapping for mana
players:
  Alice: {battlefield: [Squandered Resources, Forest, Mana Reflection, Manabarbs]}
  Bob: {}
script:
  - activate: Squandered Resources
  - expect: {Alice: {mana: G}, stack: 0}
---
title: Break the Ice wants snow or colorless
players:
  Alice: {hand: [Break the Ice], mana: BB}
  Bob: {battlefield: [Forest, Snow-Covered Forest, Shivan Reef, Exotic Orchard]}
script:
  - {cast: Break the Ice, targets: [Forest], refused: true}
  - {cast: Break the Ice, targets: [Exotic Orchard], refused: true}
  - {cast: Break the Ice, targets: [Snow-Covered Forest], dry_run: true}
  - {cast: Break the Ice, targets: [Shivan Reef]}
  - resolve: all
  - expect: {Bob: {graveyard: {Shivan Reef: 1}}}
---
title: Overloaded Break the Ice judges all lands at once, shroud or not
players:
  Alice: {battlefield: [Forest], hand: [Break the Ice], mana: BBCCCC}
  Bob: {battlefield: [Wastes, Reflecting Pool, {card: Trace of Abundance, attached_to: Wastes}, Island, {card: Glittering Frost, attached_to: Island}, Swamp]}
script:
  - {cast: Break the Ice, with: overload}
  - resolve: all
  - expect: {Bob: {battlefield: 1}, Alice: {battlefield: 1}, Swamp: {controller: Bob}}
---
title: Blood Moon saves a land from Break the Ice, and Pale Moon exposes it again
players:
  Alice: {battlefield: [Blood Moon, 2 Swamp], hand: [Break the Ice, Pale Moon], mana: UU}
  Bob: {battlefield: [Ancient Tomb, Forest]}
script:
  - {cast: Break the Ice, targets: [Ancient Tomb], refused: true}
  - cast: Pale Moon
  - resolve: all
  - {cast: Break the Ice, targets: [Forest], refused: true}
  - {cast: Break the Ice, targets: [Ancient Tomb]}
  - resolve: all
  - expect: {Bob: {graveyard: 1}}
---
title: Obsidian Charmaw counts lands that could produce colorless, and keeps its red
players:
  Alice: {battlefield: [2 Mountain], hand: [Obsidian Charmaw]}
  Bob: {battlefield: [{card: Wastes, tapped: true}, Shivan Reef, Reflecting Pool, Ancient Tomb]}
script:
  - cast: Obsidian Charmaw
  - resolve: all
  - choose: Ancient Tomb
  - expect: {Bob: {graveyard: {Ancient Tomb: 1}}, Obsidian Charmaw: {mana_value: 5}}
---
title: Spreading Seas takes away the printed abilities
players:
  Alice: {battlefield: [Ancient Tomb, {card: Spreading Seas, attached_to: Ancient Tomb}, Reflecting Pool]}
  Bob: {}
script:
  - expect: {Reflecting Pool: {could_produce: U}}
  - activate: Ancient Tomb
  - expect: {Alice: {mana: U, life: 20}}
---
title: Blood Moon undoes Urborg whatever their order
players:
  Alice: {battlefield: [Blood Moon, "Urborg, Tomb of Yawgmoth", Forest]}
  Bob: {}
script:
  - expect: {Forest: {could_produce: G, is_not: [Swamp]}, "Urborg, Tomb of Yawgmoth": {could_produce: R, is: [Legendary]}}
---
title: Ultima's blight leaves a land only colorless, and doubles it
players:
  Alice: {battlefield: ["Ultima, Origin of Oblivion", Taiga]}
  Bob: {}
script:
  - attack: ["Ultima, Origin of Oblivion"]
  - choose: Taiga
  - resolve: all
  - expect: {Taiga: {could_produce: C, is_not: [Forest]}}
  - activate: Taiga
  - expect: {Alice: {mana: CC}}
---
title: Mana of an opponent's colors is never colorless
players:
  Alice: {battlefield: [Exotic Orchard, Quirion Explorer, Sylvok Explorer]}
  Bob: {battlefield: [Wastes, {card: Badlands, tapped: true}]}
script:
  - activate: Exotic Orchard
  - {choose: colorless, refused: true}
  - choose: red
  - activate: Quirion Explorer
  - choose: black
  - activate: Sylvok Explorer
  - choose: red
  - expect: {Alice: {mana: BRR}}
---
title: One looks at basic lands' colors, and the other at Gates' types
players:
  Alice: {battlefield: [Star Compass, Plaza of Harmony, Forest, Wastes, Tundra, Basilisk Gate]}
  Bob: {}
script:
  - activate: Star Compass
  - {activate: Plaza of Harmony, ability: 2}
  - expect: {Alice: {mana: GC}}
---
title: The Web taps the lands that share a type with what the tapped one could make
players:
  Alice: {battlefield: [Mana Web]}
  Bob: {battlefield: [Taiga, Mountain, Forest, Island]}
script:
  - {activate: Taiga, by: Bob}
  - resolve: all
  - expect: {Bob: {untapped: 1}, Island: {tapped: false}}

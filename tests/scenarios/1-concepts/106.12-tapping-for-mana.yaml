title: A mana ability with the tap symbol taps its permanent for mana
players:
  Alice: {battlefield: [Mana Reflection, Llanowar Elves, Sol Ring, Lotus Petal]}
  Bob: {}
script:
  - activate: Llanowar Elves
  - activate: Sol Ring
  - activate: Lotus Petal
  - choose: red
  - expect: {Alice: {mana: GGCCCCRR}, stack: 0, cites: ["106.12"]}
---
title: Tapping Elves as a cost is not tapping them for mana
players:
  Alice: {battlefield: [Mana Reflection, Heritage Druid, 2 Llanowar Elves]}
  Bob: {}
script:
  - activate: Heritage Druid
  - expect: {Alice: {mana: GGG}}
---
title: The untap symbol is not the tap symbol
players:
  Alice: {battlefield: [Mana Reflection, {card: Pili-Pala, tapped: true}], mana: CC}
  Bob: {}
script:
  - activate: Pili-Pala
  - choose: white
  - expect: {Alice: {mana: W}, Pili-Pala: {tapped: false}}
---
title: An ability with a target is no mana ability
players:
  Alice: {battlefield: [Mana Reflection, Deathrite Shaman], graveyard: [Forest]}
  Bob: {}
script:
  - activate: Deathrite Shaman
    ability: 1
    targets: [Forest]
  - expect: {Alice: {mana: ""}, stack: 1}
  - resolve: all
  - choose: black
  - expect: {Alice: {mana: B}}
---
title: A land tapped by an effect is not tapped for mana
players:
  Alice: {battlefield: [Icy Manipulator, Manabarbs], mana: C}
  Bob: {battlefield: [Forest, {card: Wild Growth, attached_to: Forest}]}
script:
  - activate: Icy Manipulator
    targets: [Forest]
  - resolve: all
  - expect: {Bob: {life: 20, mana: ""}, Forest: {tapped: true}}
---
title: A triggered mana ability skips the stack
players:
  Alice: {battlefield: [Forest, {card: Wild Growth, attached_to: Forest}]}
  Bob: {}
script:
  - activate: Forest
  - expect: {Alice: {mana: GG}, stack: 0, cites: ["605.4"]}
---
title: Automatic payment counts on triggered mana
players:
  Alice:
    battlefield: [Island, {card: Wild Growth, attached_to: Island}]
    hand: [Grizzly Bears]
  Bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Alice: {mana: "", battlefield: {Grizzly Bears: 1}}}
---
title: A trigger that adds no mana waits, and goes on the stack above the spell
players:
  Alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  Bob: {battlefield: [Manabarbs]}
script:
  - cast: Grizzly Bears
  - expect: {stack: [Manabarbs, Manabarbs, Grizzly Bears], Alice: {life: 20}}
  - resolve: all
  - expect: {Alice: {life: 18}, cites: ["106.12a"]}
---
title: No mana produced, no trigger
players:
  Alice: {battlefield: [Gaea's Cradle, {card: Wild Growth, attached_to: Gaea's Cradle}]}
  Bob: {battlefield: [Manabarbs]}
script:
  - activate: Gaea's Cradle
  - expect: {Alice: {mana: ""}, stack: 0}
---
title: A trigger on one type of mana fires once, and only for that type
players:
  Alice: {battlefield: [Forsaken Monument, Forest, Sol Ring]}
  Bob: {}
script:
  - activate: Forest
  - expect: {Alice: {mana: G}}
  - activate: Sol Ring
  - expect: {Alice: {mana: GCCC}}
---
title: Triggers see the mana as it was replaced
players:
  Alice: {battlefield: [Forsaken Monument, Forest, Ritual of Subdual, Mana Flare]}
  Bob: {}
script:
  - activate: Forest
  - expect: {Alice: {mana: CCC}}
---
title: Triggered mana is not doubled
players:
  Alice: {battlefield: [Mana Reflection, Island, {card: Wild Growth, attached_to: Island}]}
  Bob: {}
script:
  - activate: Island
  - expect: {Alice: {mana: UUG}}
---
title: Multipliers multiply
players:
  Alice: {battlefield: [Mana Reflection, Nyxbloom Ancient, Forest]}
  Bob: {}
script:
  - activate: Forest
  - expect: {Alice: {mana: GGGGGG}, cites: ["106.12b"]}
---
title: Contamination first, then doubled
players:
  Alice: {battlefield: [Mana Reflection, Contamination, Forest]}
  Bob: {}
script:
  - activate: Forest
  - choose: {order: [Contamination, Mana Reflection]}
  - expect: {Alice: {mana: BB}, cites: ["616.1"]}
---
title: Doubled first, then Contamination
players:
  Alice: {battlefield: [Mana Reflection, Contamination, Forest]}
  Bob: {}
script:
  - activate: Forest
  - choose: {order: [Mana Reflection, Contamination]}
  - expect: {Alice: {mana: B}}
---
title: Automatic payment finds the order that pays
players:
  Alice: {battlefield: [Mana Reflection, Contamination, Forest], hand: [Walking Corpse]}
  Bob: {}
script:
  - cast: Walking Corpse
  - resolve: all
  - expect: {Alice: {battlefield: {Walking Corpse: 1}}}
---
title: A replacement on an amount changes the mana and nothing else
players:
  Alice: {battlefield: [Ancient Tomb, Forest]}
  Bob: {battlefield: [Damping Sphere]}
script:
  - activate: Forest
  - activate: Ancient Tomb
  - expect: {Alice: {mana: GC, life: 18}}
---
title: One replacement makes another apply
players:
  Alice: {battlefield: [Mana Reflection, Forest]}
  Bob: {battlefield: [Damping Sphere]}
script:
  - activate: Forest
  - expect: {Alice: {mana: C}}
---
title: A replacement of the type keeps the amount
players:
  Alice: {battlefield: [Ancient Tomb]}
  Bob: {battlefield: [Infernal Darkness]}
script:
  - activate: Ancient Tomb
  - expect: {Alice: {mana: BB, life: 18}}
---
title: A spell's mana is not doubled
players:
  Alice: {battlefield: [Mana Reflection], hand: [Dark Ritual], mana: B}
  Bob: {}
script:
  - cast: Dark Ritual
  - resolve: all
  - expect: {Alice: {mana: BBB}}
---
title: Mana Flare adds one mana, of one of the types produced
players:
  Alice: {battlefield: [Simic Growth Chamber]}
  Bob: {battlefield: [Mana Flare]}
script:
  - activate: Simic Growth Chamber
  - {choose: red, refused: true}
  - choose: blue
  - expect: {Alice: {mana: GUU}, Bob: {mana: ""}}
---
title: Several flares each add one
players:
  Alice: {battlefield: [Forest, Heartbeat of Spring, Dictate of Karametra, Zhur-Taa Ancient, Mirari's Wake, Zendikar Resurgent, Keeper of Progenitus, Vernal Bloom, "Nissa, Who Shakes the World", Lavaleaper, Groundchuck & Dirtbag]}
  Bob: {}
script:
  - activate: Forest
  - expect: {Alice: {mana: GGGGGGGGGGG}, stack: 0}
---
title: A flare does not see the mana of an Aura
players:
  Alice: {battlefield: [Forest, Mana Flare, {card: Fertile Ground, attached_to: Forest}]}
  Bob: {}
script:
  - activate: Forest
  - choose: blue
  - expect: {Alice: {mana: GGU}}
---
title: The land's controller gets an opposing Aura's mana
players:
  Alice: {battlefield: [{card: Overgrowth, attached_to: Island}]}
  Bob: {battlefield: [Island]}
script:
  - {activate: Island, by: Bob}
  - expect: {Bob: {mana: UGG}, Alice: {mana: ""}}
---
title: Market Festival and Dawn's Reflection split their colors
players:
  Alice: {battlefield: [Wastes, {card: Market Festival, attached_to: Wastes}, {card: Dawn's Reflection, attached_to: Wastes}]}
  Bob: {}
script:
  - activate: Wastes
  - choose: {mana: WU}
  - choose: {mana: BB}
  - expect: {Alice: {mana: CWUBB}}
---
title: One Forest with Dawn's Reflection casts Riku
players:
  Alice: {battlefield: [Forest, {card: Dawn's Reflection, attached_to: Forest}], hand: [Riku of Many Paths]}
  Bob: {}
script:
  - cast: Riku of Many Paths
  - expect: {Alice: {mana: ""}, stack: 1}
---
title: Utopia Sprawl enchants only a Forest and remembers its color
players:
  Alice: {battlefield: [2 Forest, Island], hand: [Utopia Sprawl]}
  Bob: {}
script:
  - {cast: Utopia Sprawl, targets: [Island], refused: true}
  - {cast: Utopia Sprawl, targets: [Forest], pay: [Forest]}
  - resolve: all
  - choose: red
  - go_to: {turn: 3, step: main1}
  - activate: Forest
  - expect: {Alice: {mana: GR}}
---
title: Shimmerwilds Growth colors the land
players:
  Alice: {battlefield: [Plains, {card: Shimmerwilds Growth, attached_to: Plains}]}
  Bob: {}
script:
  - choose: black
  - expect: {Plains: {colors: B, could_produce: W}}
  - activate: Plains
  - expect: {Alice: {mana: WB}}
---
title: Elvish Guidance counts everyone's Elves
players:
  Alice: {battlefield: [Plains, {card: Elvish Guidance, attached_to: Plains}, Llanowar Elves]}
  Bob: {battlefield: [2 Llanowar Elves]}
script:
  - activate: Plains
  - expect: {Alice: {mana: WGGG}}
---
title: Gauntlet of Power wants a basic land and the chosen color
players:
  Alice: {battlefield: [Gauntlet of Power, Forest, Taiga, Mountain]}
  Bob: {}
script:
  - choose: green
  - activate: Forest
  - activate: Mountain
  - {activate: Taiga, ability: "{T}: Add {G}"}
  - expect: {Alice: {mana: GGGR}}
---
title: Gauntlet of Might cares for the Mountain, not for the mana
players:
  Alice: {battlefield: [Gauntlet of Might, Taiga]}
  Bob: {}
script:
  - {activate: Taiga, ability: "{T}: Add {G}"}
  - expect: {Alice: {mana: GR}}
---
title: Urborg makes every land a Swamp for Crypt Ghast, Nirkana Revenant and Bubbling Muck
players:
  Alice: {battlefield: ["Urborg, Tomb of Yawgmoth", Crypt Ghast, Nirkana Revenant, Forest], hand: [Bubbling Muck], mana: B}
  Bob: {}
script:
  - cast: Bubbling Muck
  - resolve: all
  - choose: no
  - {activate: Forest, ability: "{T}: Add {G}"}
  - expect: {Alice: {mana: GBBB}}
---
title: High Tide is a delayed mana ability for everyone, until the turn ends
players:
  Alice: {battlefield: [3 Island], hand: [2 High Tide]}
  Bob: {battlefield: [Island]}
script:
  - cast: High Tide
  - resolve: all
  - cast: High Tide
  - resolve: all
  - expect: {Alice: {mana: U}}
  - activate: Island
  - {activate: Island, by: Bob}
  - expect: {Alice: {mana: UUUU}, Bob: {mana: UUU}, stack: 0}
  - go_to: upkeep
  - {activate: Island, by: Bob}
  - expect: {Bob: {mana: U}}
---
title: Extraplanar Lens goes by the exiled land's name, for both players
players:
  Alice: {battlefield: [2 Forest, Snow-Covered Forest], hand: [Extraplanar Lens], mana: CCC}
  Bob: {battlefield: [Forest]}
script:
  - cast: Extraplanar Lens
  - resolve: all
  - choose: Alice's Forest
  - activate: Forest
  - activate: Snow-Covered Forest
  - {activate: Forest, by: Bob}
  - expect: {Alice: {mana: GGG, exile: 1}, Bob: {mana: GG}}
---
title: Kinnan sees a sacrificed Treasure but no land or Altar
players:
  Alice: {battlefield: ["Kinnan, Bonder Prodigy", {token: Treasure}, Forest, Ashnod's Altar, Ornithopter]}
  Bob: {}
script:
  - activate: Treasure
  - choose: red
  - activate: Forest
  - activate: Ashnod's Altar
  - choose: Ornithopter
  - expect: {Alice: {mana: RRGCC}}
---
title: Roxanne doubles a Treasure in automatic payment
players:
  Alice: {battlefield: ["Roxanne, Starfall Savant", {token: Treasure}], hand: [Grizzly Bears]}
  Bob: {}
script:
  - cast: Grizzly Bears
  - expect: {Alice: {mana: "", battlefield: 1}}
---
title: Springleaf Drum is tapped for mana, and the creature is not
players:
  Alice: {battlefield: [Springleaf Drum, {card: Grizzly Bears, new: true}, Leyline of Abundance]}
  Bob: {}
script:
  - activate: Springleaf Drum
  - choose: blue
  - expect: {Alice: {mana: U}}
---
title: An earthbent land is a creature for Badgermole Cub
players:
  Alice: {battlefield: [Island], hand: [Badgermole Cub], mana: GG}
  Bob: {}
script:
  - cast: Badgermole Cub
  - resolve: all
  - activate: Island
  - expect: {Alice: {mana: UG}, Island: {pt: 1/1, has: [haste]}}
---
title: Forsaken Monument adds one per tap, for colorless only
players:
  Alice: {battlefield: [Forsaken Monument, Sol Ring, Shivan Reef]}
  Bob: {}
script:
  - activate: Sol Ring
  - {activate: Shivan Reef, ability: 2}
  - choose: red
  - expect: {Alice: {mana: CCCR, life: 19}}
---
title: Overabundance is a mana ability, damage and all
players:
  Alice: {battlefield: [Forest, Overabundance]}
  Bob: {}
script:
  - activate: Forest
  - expect: {Alice: {mana: GG, life: 19}, stack: 0}
---
title: Triggers that add no mana use the stack
players:
  Alice: {battlefield: [Volcanic Island, Savage Firecat]}
  Bob: {battlefield: [Burning Earth, Scald, Sanctimony, Manabarbs]}
script:
  - activate: Volcanic Island
  - expect: {stack: 5, Alice: {life: 20}}
  - resolve: all
  - expect: {Alice: {life: 17}, Bob: {life: 21}, Savage Firecat: {pt: 6/6}}
---
title: Forbidden Orchard's trigger targets, so it waits
players:
  Alice: {battlefield: [Forbidden Orchard], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {stack: [Forbidden Orchard, Shock]}
  - resolve: all
  - expect: {Bob: {life: 18, battlefield: {Spirit: 1}}}
---
title: Zhur-Taa Druid deals damage only when tapped for mana
players:
  Alice: {battlefield: [2 Zhur-Taa Druid]}
  Bob: {}
script:
  - activate: Zhur-Taa Druid
  - expect: {stack: 1}
  - resolve: all
  - attack: [Zhur-Taa Druid]
  - expect: {stack: 0, Bob: {life: 19}}
---
title: Storm Cauldron returns the land, and it may be replayed
players:
  Alice: {battlefield: [Storm Cauldron, Forest], lands_played: 1}
  Bob: {}
script:
  - activate: Forest
  - resolve: all
  - play: Forest
  - activate: Forest
  - resolve: all
  - {play: Forest, refused: "305.2"}
  - expect: {Alice: {mana: GG}}
---
title: Vorinclex keeps an opponent's land tapped for one untap step
players:
  Alice: {battlefield: [2 Forest]}
  Bob: {battlefield: ["Vorinclex, Voice of Hunger"]}
script:
  - activate: Forest
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {tapped: {Forest: 1}}}
  - go_to: {turn: 5, step: main1}
  - expect: {Alice: {tapped: {Forest: 0}}}
---
title: Winter's Night doubles a snow land and holds it
players:
  Alice: {battlefield: [Winter's Night, Snow-Covered Forest, Forest]}
  Bob: {}
script:
  - activate: Snow-Covered Forest
  - activate: Forest
  - expect: {Alice: {mana: GGG}, stack: 0}
  - go_to: {turn: 3, step: main1}
  - expect: {Snow-Covered Forest: {tapped: true}, Forest: {tapped: false}}
---
title: Treasure Nabber borrows until the end of its controller's next turn
players:
  Alice: {battlefield: [Sol Ring]}
  Bob: {battlefield: [Treasure Nabber]}
script:
  - activate: Sol Ring
  - resolve: all
  - expect: {Sol Ring: {controller: Bob}, Alice: {mana: CC}}
  - go_to: {turn: 2, step: end}
  - expect: {Sol Ring: {controller: Bob, tapped: false}}
  - go_to: upkeep
  - expect: {Sol Ring: {controller: Alice}}
---
title: Regal Behemoth needs the crown
players:
  Alice: {battlefield: [Regal Behemoth, Forest]}
  Bob: {battlefield: [Regal Behemoth, Forest], monarch: true}
script:
  - activate: Forest
  - {activate: Forest, by: Bob}
  - {choose: white, by: Bob}
  - expect: {Alice: {mana: G}, Bob: {mana: GW}}
---
title: Nikya doubles lands and forbids noncreature spells
players:
  Alice: {battlefield: [Nikya of the Old Ways, Forest], hand: [Grizzly Bears, Sol Ring]}
  Bob: {}
script:
  - {cast: Sol Ring, refused: true}
  - cast: Grizzly Bears
  - expect: {stack: 1}
---
title: Virtue of Strength triples basic lands only
players:
  Alice: {battlefield: [Virtue of Strength, Forest, Ancient Tomb, Llanowar Elves]}
  Bob: {}
script:
  - activate: Forest
  - activate: Ancient Tomb
  - activate: Llanowar Elves
  - expect: {Alice: {mana: GGGGCC}}
---
title: Mana Reflection doubles a Signet, not a Pili-Pala
players:
  Alice: {battlefield: [Mana Reflection, Izzet Signet, {card: Pili-Pala, tapped: true}], mana: CC}
  Bob: {}
script:
  - activate: Pili-Pala
  - choose: green
  - expect: {Alice: {mana: G}}
  - activate: Izzet Signet
  - expect: {Alice: {mana: UURR}}
---
title: Doubled mana keeps its restriction, and triggered mana has none
players:
  Alice: {battlefield: [Mishra's Workshop, Mana Reflection, Mana Flare], hand: [Sol Ring, Endless One]}
  Bob: {}
script:
  - activate: Mishra's Workshop
  - expect: {Alice: {mana: CCCCCCC}}
  - {cast: Endless One, x: 2, refused: true}
  - {cast: Endless One, x: 1}
  - resolve: all
  - cast: Sol Ring
  - expect: {Alice: {mana: CCCCC}}
---
title: Hall of Gemstone leaves colorless mana alone
start: upkeep
players:
  Alice: {battlefield: [Hall of Gemstone, Forest, Wastes, Llanowar Elves]}
  Bob: {}
script:
  - resolve: all
  - choose: blue
  - activate: Forest
  - activate: Wastes
  - activate: Llanowar Elves
  - expect: {Alice: {mana: UCG}}
---
title: Harvest Mage sets type and amount
players:
  Alice: {battlefield: [Harvest Mage, Ancient Tomb], hand: [Island], mana: G}
  Bob: {}
script:
  - activate: Harvest Mage
  - resolve: all
  - activate: Ancient Tomb
  - choose: red
  - expect: {Alice: {mana: R, life: 18}}
---
title: Damping Sphere does not count triggered mana
players:
  Alice: {battlefield: [Damping Sphere, Forest, {card: Wolfwillow Haven, attached_to: Forest}, Sol Ring]}
  Bob: {}
script:
  - activate: Forest
  - activate: Sol Ring
  - expect: {Alice: {mana: GGCC}}
---
title: Urza's lands replace their own amount before Damping Sphere looks
players:
  Alice: {battlefield: [Urza's Tower, Urza's Mine, Urza's Power Plant], hand: [Damping Sphere]}
  Bob: {}
script:
  - activate: Urza's Mine
  - expect: {Alice: {mana: CC}}
  - cast: Damping Sphere
  - resolve: all
  - activate: Urza's Tower
  - expect: {Alice: {mana: C}}
---
title: Snowfall's mana pays only cumulative upkeep
players:
  Alice: {battlefield: [Snowfall, Island], hand: [Coral Merfolk]}
  Bob: {}
script:
  - {cast: Coral Merfolk, refused: true}
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - choose: yes
  - expect: {Snowfall: {counters: {age: 1}}}
---
title: Cumulative upkeep grows, and is paid through its own replacement
start: upkeep
players:
  Alice: {battlefield: [{card: Infernal Darkness, counters: {age: 1}}, 2 Forest]}
  Bob: {}
script:
  - resolve: all
  - choose: yes
  - expect: {Alice: {life: 18, tapped: {Forest: 2}}}
  - go_to: {turn: 3, step: main1}
  - expect: {Alice: {life: 18, graveyard: {Infernal Darkness: 1}}}
---
title: Buried in the Garden exiles and adds mana
players:
  Alice: {battlefield: [Plains], hand: [Buried in the Garden], mana: GWCC}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Buried in the Garden, targets: [Plains]}
  - resolve: all
  - activate: Plains
  - choose: red
  - expect: {Alice: {mana: WR}, Bob: {exile: 1}}
---
title: Null Rod and Cursed Totem stop mana abilities too
players:
  Alice: {battlefield: [Sol Ring, Llanowar Elves, Null Rod, Cursed Totem], hand: [Bonesplitter]}
  Bob: {}
script:
  - {activate: Sol Ring, refused: true}
  - {activate: Llanowar Elves, refused: true}
  - {cast: Bonesplitter, refused: true}
---
title: Deathrite Shaman targets, so Mana Reflection and Kinnan ignore it
players:
  Alice: {battlefield: [Deathrite Shaman, Mana Reflection, "Kinnan, Bonder Prodigy"], graveyard: [Forest], hand: [Shock]}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob], refused: true}
  - {activate: Deathrite Shaman, ability: 1, targets: [Forest]}
  - resolve: all
  - choose: red
  - expect: {Alice: {mana: R}}
---
title: The Gremlin's extra mana comes at once, and only while it is tapped
players:
  Alice: {battlefield: [Barbflare Gremlin, 2 Forest]}
  Bob: {}
script:
  - activate: Forest
  - expect: {Alice: {mana: G, life: 20}}
  - attack: [Barbflare Gremlin]
  - activate: Forest
  - expect: {stack: 0, Alice: {mana: GG, life: 19}}
---
title: Three Auras on one land each add a color of their own
players:
  Alice:
    battlefield: [Forest]
    hand: [Blighted Burgeoning, Verdant Haven, Trace of Abundance]
    mana: CCCCGGGR
  Bob: {}
script:
  - {cast: Blighted Burgeoning, targets: [Forest]}
  - resolve: all
  - {cast: Verdant Haven, targets: [Forest]}
  - resolve: all
  - {cast: Trace of Abundance, targets: [Forest]}
  - resolve: all
  - activate: Forest
  - choose: red
  - choose: blue
  - choose: white
  - expect: {Alice: {mana: GRUW, life: 22, battlefield: {Incubator: 1}}}
---
title: The Frost's own mana is snow too
players:
  Alice:
    battlefield: [Forest, {card: Glittering Frost, attached_to: Forest}]
    hand: [2 Arcum's Astrolabe]
  Bob: {}
script:
  - cast: Arcum's Astrolabe
  - resolve: all
  - cast: Arcum's Astrolabe
  - resolve: all
  - expect: {Forest: {is: snow}, Alice: {battlefield: {Arcum's Astrolabe: 2}}}
---
title: The camp makes Junk only if the mana's color is the creature's
players:
  Alice:
    battlefield: [Forest, Island, Grizzly Bears, {card: C.A.M.P., attached_to: Forest}, 3 Wastes]
  Bob: {}
script:
  - activate: Forest
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Alice: {battlefield: {Junk: 1}}}
  - {activate: C.A.M.P., targets: [Island]}
  - resolve: all
  - activate: Island
  - resolve: all
  - expect: {Grizzly Bears: {counters: {+1/+1: 2}}, Alice: {battlefield: {Junk: 1}}}
---
title: An odd count of permanents doubles Mountains, and an even one drains them
start: upkeep
players:
  Alice: {battlefield: [Chaos Moon, Mountain, Hill Giant], hand: [Forest]}
  Bob: {}
script:
  - resolve: all
  - activate: Mountain
  - expect: {Hill Giant: {pt: 4/4}, Alice: {mana: RR}}
  - go_to: main1
  - play: Forest
  - go_to: {turn: 3, step: main1}
  - activate: Mountain
  - expect: {Hill Giant: {pt: 2/2}, Alice: {mana: C}}
---
title: Only those who tapped a land for mana give one up, and a Plains hurts
players:
  Alice: {battlefield: [Desolation, Plains]}
  Bob: {battlefield: [Forest]}
  Carol: {battlefield: [Island]}
script:
  - activate: Plains
  - {activate: Forest, by: Bob}
  - go_to: end
  - resolve: all
  - expect: {Alice: {life: 18, graveyard: 1}, Bob: {life: 20, graveyard: 1}, Carol: {graveyard: 0}}
---
title: Convoking a creature is not tapping it for mana
players:
  Alice: {battlefield: [Leyline of Abundance, 2 Llanowar Elves], hand: [Gather Courage]}
  Bob: {}
script:
  - activate: Llanowar Elves
  - expect: {Alice: {mana: GG}}
  - {cast: Gather Courage, targets: [Llanowar Elves], pay: [Llanowar Elves]}
  - expect: {Alice: {untapped: 1}}
---
title: Lands give other colors, and the player orders two such effects
players:
  Alice: {battlefield: [Naked Singularity, Reality Twist, Island, 2 Swamp]}
  Bob: {}
script:
  - activate: Island
  - activate: Swamp
  - choose: {order: [Naked Singularity, Reality Twist]}
  - activate: Swamp
  - choose: {order: [Reality Twist, Naked Singularity]}
  - expect: {Alice: {mana: GGW}}
---
title: Borrowed lands pay for spells, and not for abilities
players:
  Alice: {battlefield: [Mind Stone], hand: [Piracy, Grizzly Bears], mana: UU}
  Bob: {battlefield: [3 Forest]}
script:
  - cast: Piracy
  - resolve: all
  - {activate: Mind Stone, ability: 2, refused: true}
  - cast: Grizzly Bears
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: The land is destroyed only on another player's turn, the enchantment's controller's too
players:
  Alice: {battlefield: [Price of Glory, 2 Forest]}
  Bob: {battlefield: [2 Island]}
script:
  - activate: Forest
  - expect: {stack: 0}
  - {activate: Island, by: Bob}
  - resolve: all
  - expect: {Bob: {graveyard: 1}, Alice: {graveyard: 0}}
  - go_to: {turn: 2, step: main1}
  - {activate: Island, by: Bob}
  - expect: {stack: 0}
  - activate: Forest
  - resolve: all
  - expect: {Alice: {graveyard: 1}, Bob: {graveyard: 1}}
---
title: The Plains gives colorless for good, and its other colors are as they were
players:
  Alice: {battlefield: [Quarum Trench Gnomes]}
  Bob: {battlefield: [Tundra]}
script:
  - {activate: Quarum Trench Gnomes, targets: [Tundra]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {activate: Tundra, ability: 1, by: Bob}
  - expect: {Bob: {mana: C}}
  - go_to: {turn: 4, step: main1}
  - {activate: Tundra, ability: 2, by: Bob}
  - expect: {Bob: {mana: U}}
---
title: The Essence adds one for each other land of that name
players:
  Alice: {battlefield: [Sasaya, Orochi Ascendant, 3 Forest, Taiga], hand: [7 Wastes]}
  Bob: {}
script:
  - activate: Sasaya, Orochi Ascendant
  - resolve: all
  - activate: Forest
  - expect: {Alice: {mana: GGG}, Sasaya's Essence: {is_not: creature}}
---
title: One land tapped taps them all, and one attacker brings them all
players:
  Alice: {battlefield: [War's Toll]}
  Bob: {battlefield: [2 Forest, Grizzly Bears, Hill Giant]}
script:
  - go_to: {turn: 2, step: main1}
  - {activate: Forest, by: Bob}
  - resolve: all
  - expect: {Bob: {untapped: 2}}
  - {attack: [], dry_run: true}
  - {attack: [Grizzly Bears], refused: "508.1d"}
  - attack: [Grizzly Bears, Hill Giant]

title: The Reality Chip opens the top of the library only while it is attached
players:
  Alice: {battlefield: [The Reality Chip, Grizzly Bears, 4 Island], library: [Forest, Opt, Swamp]}
  Bob: {}
script:
  - {play: Forest, refused: "305.1"}
  - {activate: The Reality Chip, targets: [Grizzly Bears]}
  - resolve: all
  - play: Forest
  - cast: Opt
  - expect: {Alice: {tapped: {Island: 4}}, The Reality Chip: {is_not: creature}}
  - resolve: all
---
title: A card on top of the library is not in the hand, so The Reality Chip doesn't cycle it
players:
  Alice:
    battlefield: [Grizzly Bears, {card: The Reality Chip, attached_to: Grizzly Bears}, 2 Island]
    library: [Lonely Sandbar]
  Bob: {}
script:
  - {activate: Lonely Sandbar, ability: Cycling, refused: "113.6"}
  - play: Lonely Sandbar
---
title: Augur of Autumn casts creatures from the top only with three different powers
players:
  Alice:
    battlefield: [Augur of Autumn, Grizzly Bears, Llanowar Elves, 4 Forest]
    hand: [Giant Growth]
    library: [Forest, Elvish Mystic, Fog]
  Bob: {}
script:
  - {play: Forest, from: library}
  - {cast: Elvish Mystic, refused: "601.3"}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Elvish Mystic
  - {cast: Fog, refused: "601.3"}
---
title: Augur of Autumn lets a creature on top be cast for an alternative cost
players:
  Alice:
    battlefield: [Augur of Autumn, Hill Giant, Llanowar Elves, 3 Island]
    library: [Mulldrifter]
  Bob: {}
script:
  - {cast: Mulldrifter, with: evoke}
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: {Mulldrifter: 1}}}
---
title: Case of the Locked Hothouse opens the library once solved, and still gives its land play
players:
  Alice:
    battlefield: [Case of the Locked Hothouse, 7 Forest]
    library: [Swamp, Island, Plains, Grizzly Bears, Fog]
  Bob: {}
script:
  - {play: Swamp, refused: "305.1"}
  - go_to: {turn: 3, step: main1}
  - expect: {Case of the Locked Hothouse: {is: solved}}
  - play: Island
  - play: Plains
  - cast: Grizzly Bears
  - {cast: Fog, refused: "601.3"}
  - {play: Swamp, refused: true}
---
title: Case of the Locked Hothouse is not solved if a land is lost in response
players:
  Alice: {battlefield: [Case of the Locked Hothouse, 6 Forest, Evolving Wilds], filler: none}
  Bob: {}
script:
  - go_to: end
  - expect: {stack: 1}
  - activate: Evolving Wilds
  - resolve: all
  - expect: {Case of the Locked Hothouse: {is_not: solved}}
---
title: Muldrotha plays a land and one spell of each type, and an artifact creature counts as either
players:
  Alice:
    battlefield: ["Muldrotha, the Gravetide", 5 Forest, Exploration]
    graveyard: [Ornithopter, Memnite, Sol Ring, Llanowar Elves, Island, Swamp, Fog]
  Bob: {}
script:
  - play: Island
  - {play: Swamp, refused: "305.1"}
  - {cast: Fog, refused: "601.3"}
  - cast: Ornithopter
  - choose: {option: creature}
  - resolve: all
  - {cast: Llanowar Elves, refused: "601.3"}
  - cast: Memnite
  - resolve: all
  - {cast: Sol Ring, refused: "601.3"}
  - go_to: {turn: 3, step: main1}
  - cast: Sol Ring
---
title: For Muldrotha, a card that is bestowed is an enchantment and no creature
players:
  Alice:
    battlefield: ["Muldrotha, the Gravetide", 6 Forest]
    graveyard: [Llanowar Elves, Leafcrown Dryad, Exploration]
  Bob: {}
script:
  - {cast: Leafcrown Dryad, with: bestow, targets: ["Muldrotha, the Gravetide"]}
  - resolve: all
  - {cast: Exploration, refused: "601.3"}
  - cast: Llanowar Elves
---
title: A new Muldrotha gives new permissions, and none in another player's turn
players:
  Alice:
    battlefield: ["Muldrotha, the Gravetide", Plains, 4 Forest]
    hand: [Cloudshift]
    graveyard: [2 Memnite, 2 Llanowar Elves, Ashcoat Bear]
  Bob: {}
script:
  - cast: Llanowar Elves
  - resolve: all
  - {cast: Cloudshift, targets: ["Muldrotha, the Gravetide"]}
  - resolve: all
  - {cast: Llanowar Elves, from: graveyard}
  - go_to: {turn: 2, step: upkeep}
  - {cast: Ashcoat Bear, by: Alice, refused: "601.3"}
---
title: A permission that never runs out is used before one that does
players:
  Alice:
    battlefield: ["Muldrotha, the Gravetide", Crucible of Worlds, Exploration, Forest]
    hand: [Nature's Claim]
    graveyard: [Island, Swamp]
  Bob: {}
script:
  - play: Island
  - {cast: Nature's Claim, targets: [Crucible of Worlds]}
  - resolve: all
  - play: Swamp
---
title: Squee is cast from a graveyard or from exile, by its owner, at the usual time and cost
players:
  Alice: {battlefield: [6 Mountain], graveyard: ["Squee, the Immortal"]}
  Bob: {battlefield: [Plains, 3 Mountain], hand: [Swords to Plowshares]}
script:
  - cast: "Squee, the Immortal"
  - resolve: all
  - {cast: Swords to Plowshares, by: Bob, targets: ["Squee, the Immortal"]}
  - resolve: all
  - {cast: "Squee, the Immortal", from: exile, dry_run: true}
  - go_to: {turn: 2, step: main1}
  - {cast: "Squee, the Immortal", by: Bob, refused: "601.3"}
  - {cast: "Squee, the Immortal", by: Alice, refused: "117.1a"}
  - go_to: {turn: 3, step: main1}
  - cast: "Squee, the Immortal"
  - expect: {Alice: {tapped: 3, exile: 0}}
---
title: Urabrask's mana uses the stack, and countered spells count towards its three
players:
  Alice: {battlefield: [Urabrask, Mountain], hand: [3 Shock]}
  Bob: {battlefield: [2 Island, Grizzly Bears], hand: [Counterspell]}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: {stack: 2, Alice: {mana: ""}}
  - {cast: Counterspell, by: Bob, targets: [Shock]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: Urabrask, refused: "602.5"}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - activate: Urabrask
  - resolve: all
  - expect: {Bob: {life: 10, graveyard: {Grizzly Bears: 1}}, The Great Work: {is: Saga}}
---
title: The Great Work casts from every graveyard, for the usual cost, and exiles what it casts
start: draw
players:
  Alice:
    battlefield: [{card: The Great Work, counters: {lore: 2}}, Mountain]
    graveyard: [Divination]
  Bob: {graveyard: [Shock, Raging Goblin]}
script:
  - go_to: main1
  - resolve: all
  - expect: {Urabrask: {is: creature}}
  - {cast: Divination, refused: "118.3"}
  - {cast: Raging Goblin, refused: "601.3"}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 17, exile: {Shock: 1}}}
---
title: Gonti's card is cast with any mana, after Gonti has left, and a land can't be played
players:
  Alice: {battlefield: [8 Swamp], hand: ["Gonti, Lord of Luxury"]}
  Bob:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
    library: [Forest, Thought-Knot Seer, Opt, Shock, Island]
script:
  - cast: "Gonti, Lord of Luxury"
  - resolve: all
  - choose: Thought-Knot Seer
  - {cast: Lightning Bolt, by: Bob, targets: ["Gonti, Lord of Luxury"]}
  - resolve: all
  - expect: {Bob: {exile: 1, library: 44}}
  - {cast: Opt, refused: "601.3"}
  - cast: Thought-Knot Seer
  - resolve: all
  - expect: {Thought-Knot Seer: {controller: Alice}}
  - go_to: {turn: 2, step: main1}
  - expect: {Bob: {hand: {Island: 1}}}
---
title: Gonti's any mana is no snow mana
players:
  Alice: {battlefield: [6 Swamp], hand: ["Gonti, Lord of Luxury", Snow-Covered Swamp]}
  Bob: {library: [Arcum's Astrolabe]}
script:
  - cast: "Gonti, Lord of Luxury"
  - resolve: all
  - choose: Arcum's Astrolabe
  - {cast: Arcum's Astrolabe, refused: "118.3"}
  - play: Snow-Covered Swamp
  - cast: Arcum's Astrolabe
---
title: Grenzo's exiled card is cast this turn with mana of any color, but is not played as a land
players:
  Alice: {battlefield: ["Grenzo, Havoc Raiser", 2 Raging Goblin, 3 Mountain]}
  Bob: {library: [Grizzly Bears, Forest, Opt]}
script:
  - attack: ["Grenzo, Havoc Raiser", Raging Goblin, Raging Goblin]
  - go_to: end_combat
  - expect: {Bob: {exile: 3}}
  - {cast: Grizzly Bears, refused: "117.1a"}
  - go_to: main2
  - {play: Forest, refused: "305.1"}
  - cast: Grizzly Bears
  - go_to: {turn: 2, step: upkeep}
  - {cast: Opt, by: Alice, refused: "601.3"}
---
title: Grenzo goads a creature of the player who was dealt the damage
players:
  Alice: {battlefield: ["Grenzo, Havoc Raiser"]}
  Bob: {battlefield: [Hill Giant]}
  Carol: {battlefield: [Grizzly Bears]}
script:
  - attack: {"Grenzo, Havoc Raiser": Bob}
  - choose: {modes: [1]}
  - go_to: {turn: 2, step: main1}
  - {attack: {Hill Giant: Alice}, by: Bob, refused: true}
  - go_to: end
  - expect: {Carol: {life: 17}}

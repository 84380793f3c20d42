title: Each Kami of Whispered Hopes adds a counter to what enters with some, but none to itself
players:
  Alice: {battlefield: [2 Kami of Whispered Hopes], hand: [Spike Feeder], mana: GGG}
  Bob: {}
script:
  - cast: Spike Feeder
  - resolve: all
  - expect: {Spike Feeder: {counters: {+1/+1: 4}}}
---
title: Kami of Whispered Hopes does not add to the counters that it enters with
players:
  Alice: {battlefield: ["Grumgully, the Generous"], hand: [Kami of Whispered Hopes, Battlegrowth], mana: GGGG}
  Bob: {}
script:
  - cast: Kami of Whispered Hopes
  - resolve: all
  - expect: {Kami of Whispered Hopes: {pt: 2/2}}
  - {cast: Battlegrowth, targets: [Kami of Whispered Hopes]}
  - resolve: all
  - expect: {Kami of Whispered Hopes: {pt: 4/4}}
---
title: The controller of a permanent orders Kami of Whispered Hopes and an opponent's doubler
players:
  Alice: {battlefield: [Kami of Whispered Hopes], hand: [Battlegrowth], mana: G}
  Bob: {battlefield: [Primal Vigor]}
script:
  - {cast: Battlegrowth, targets: [Kami of Whispered Hopes]}
  - resolve: all
  - choose: {order: [Primal Vigor, Kami of Whispered Hopes]}
  - activate: Kami of Whispered Hopes
  - choose: blue
  - expect: {Alice: {mana: UUUU}}
---
title: Bloodletter of Aclazotz doubles the life lost, and not the damage that lifelink counts
players:
  Alice: {battlefield: [Bloodletter of Aclazotz, Vampire Nighthawk]}
  Bob: {}
script:
  - attack: [Vampire Nighthawk]
  - go_to: main2
  - expect: {Alice: {life: 22}, Bob: {life: 16}, cites: ["614.1a"]}
---
title: Bloodletter of Aclazotz doubles life that is paid, and only in its controller's turn
players:
  Alice: {battlefield: [Bloodletter of Aclazotz, 2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [Greed, Swamp]}
script:
  - {activate: Greed, by: Bob}
  - resolve: all
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 18}, Bob: {life: 16}}
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 14}}
---
title: In an exchange of life totals, Bloodletter of Aclazotz changes only the loss
players:
  Alice: {battlefield: [Bloodletter of Aclazotz, Soul Conduit], life: 15, mana: CCCCCC}
  Bob: {}
script:
  - {activate: Soul Conduit, targets: [Alice, Bob]}
  - resolve: all
  - expect: {Alice: {life: 20}, Bob: {life: 10}}
---
title: Worship still holds when Bloodletter of Aclazotz has doubled the loss
players:
  Alice: {battlefield: [Bloodletter of Aclazotz], hand: [Lightning Bolt], mana: R}
  Bob: {battlefield: [Worship, Grizzly Bears], life: 5}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 1}}
---
title: With Tekuthal, a player proliferates twice and chooses afresh each time
players:
  Alice:
    battlefield: ["Tekuthal, Inquiry Dominus", {card: Grizzly Bears, counters: {+1/+1: 1, flying: 1}}]
    hand: [Steady Progress]
    mana: UUU
  Bob: {counters: {poison: 1}}
script:
  - cast: Steady Progress
  - resolve: all
  - choose: [Grizzly Bears, Bob]
  - choose: [Bob]
  - expect: {Grizzly Bears: {counters: {+1/+1: 2, flying: 2}}, Bob: {counters: {poison: 3}}, Alice: {hand: 1}}
---
title: Two of Tekuthal make it four times, and each triggers even with nothing chosen
players:
  Alice:
    battlefield: [Mirror Gallery, "2 Tekuthal, Inquiry Dominus", Scheming Aspirant]
    hand: [Steady Progress]
    mana: UUU
  Bob: {}
script:
  - cast: Steady Progress
  - resolve: all
  - expect: {Bob: {life: 12}}
---
title: Tekuthal's cost takes counters from among other permanents only
players:
  Alice:
    battlefield:
      - {card: "Tekuthal, Inquiry Dominus", counters: {+1/+1: 3}}
      - {card: Grizzly Bears, counters: {+1/+1: 2}}
      - {card: Ornithopter, counters: {charge: 1}}
    mana: UUUUUU
  Bob: {}
script:
  - activate: "Tekuthal, Inquiry Dominus"
  - resolve: all
  - expect: {"Tekuthal, Inquiry Dominus": {pt: 6/8, has: [indestructible]}, Grizzly Bears: {pt: 2/2}}
  - {activate: "Tekuthal, Inquiry Dominus", refused: true}
---
title: Forgotten Cellar lets spells be cast from the graveyard, and exiles cards but not tokens
players:
  Alice:
    battlefield: [Blood Artist, {token: 1/1 red Goblin creature}]
    hand: [Walk-In Closet // Forgotten Cellar]
    graveyard: [Shock, Forest]
    mana: GGGGGR
  Bob: {}
script:
  - cast: Forgotten Cellar
  - resolve: all
  - {play: Forest, refused: true}
  - {cast: Shock, targets: [Goblin]}
  - resolve: all
  - choose: Bob
  - expect: {Alice: {exile: {Shock: 1}, graveyard: 1, life: 21}}
---
title: Walk-In Closet allows only the turn's one land, and Forgotten Cellar lasts a turn
players:
  Alice:
    battlefield: [Walk-In Closet, 5 Forest, Grizzly Bears]
    graveyard: [Mountain, Plains, Shock]
    hand: [Lightning Bolt]
  Bob: {}
script:
  - play: Mountain
  - {play: Plains, refused: "305.2"}
  - {special: Forgotten Cellar, pay: [Forest, Forest, Forest, Forest, Forest]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - {cast: Shock, targets: [Bob], refused: true}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {exile: 0, graveyard: {Grizzly Bears: 1, Lightning Bolt: 1}}}
---
title: Doubling Season does not double the time counters on an exiled card
players:
  Alice: {battlefield: [Doubling Season], exile: [{card: Errant Ephemeron, counters: {time: 2}}], hand: [Wibbly]}
  Bob: {}
cards:
  - {name: Wibbly, cost: "{0}", type: Sorcery, text: Time travel.}
script:
  - cast: Wibbly
  - resolve: all
  - choose: [Errant Ephemeron]
  - expect: {Errant Ephemeron: {zone: exile, counters: {time: 3}}}
---
title: Bruvac doubles a mill, and Kenessos adds to a scry
players:
  Alice: {battlefield: [Bruvac the Grandiloquent, "Kenessos, Priest of Thassa"], hand: [Tome Scour, Opt], library: [Forest, Island, Swamp], mana: UU}
  Bob: {}
script:
  - {cast: Tome Scour, targets: [Bob]}
  - resolve: all
  - cast: Opt
  - resolve: all
  - choose: [Forest, Island]
  - expect: {Bob: {graveyard: 10}, Alice: {hand: {Swamp: 1}}}

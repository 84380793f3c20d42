title: The Wizard is needed only while casting
players:
  Alice: {battlefield: [Prodigal Sorcerer, 2 Wastes, 2 Island, 2 Mountain], hand: [2 Flame of Anor]}
  Bob: {}
script:
  - {cast: Flame of Anor, targets: [Alice, Prodigal Sorcerer], modes: [1, 3]}
  - resolve: all
  - expect: {Alice: {hand: 3}}
  - {cast: Flame of Anor, targets: [Alice, Wastes], modes: [1, 2], refused: true}
---
title: The tax is once for a spell, and only for the Siege's side
players:
  Alice: {battlefield: [Hill Giant, Wastes, 2 Mountain], hand: [2 Shock]}
  Bob: {battlefield: [Monastery Siege, Grizzly Bears]}
script:
  - {choose: Dragons, by: Bob}
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears], refused: true}
---
title: A minimum cost counts only mana, so life paid does not help
players:
  Alice: {battlefield: [Trinisphere, 3 Wastes], hand: [Gitaxian Probe]}
  Bob: {}
script:
  - {cast: Gitaxian Probe, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 18, untapped: 1}}
---
title: A cost is fixed before an artifact is sacrificed for mana
players:
  Alice: {battlefield: [2 Ornithopter, Lotus Petal], hand: [Frogmite]}
  Bob: {}
script:
  - cast: Frogmite
  - resolve: all
  - expect: {Alice: {battlefield: {Frogmite: 1}, graveyard: 1}}
---
title: A reduction applies to two-generic hybrid symbols paid with generic mana
players:
  Alice: {battlefield: [Goblin Electromancer, 5 Wastes], hand: [Spectral Procession]}
  Bob: {}
script:
  - cast: Spectral Procession
  - resolve: all
  - expect: {Alice: {battlefield: {Spirit: 3}}}
---
title: A cost increase can be paid in another color
players:
  Alice: {battlefield: [Plains, Island], hand: [Prismatic Ending]}
  Bob: {battlefield: [Thalia, Guardian of Thraben]}
script:
  - {cast: Prismatic Ending, targets: [Thalia, Guardian of Thraben], x: 0}
  - resolve: all
  - expect: {Bob: {exile: 1}}
---
title: An exiled card costs less to cast
players:
  Alice: {battlefield: [2 Mountain, Urianger Augurelt], library: [Hill Giant]}
  Bob: {}
script:
  - {activate: Urianger Augurelt, ability: 1}
  - go_to: {turn: 3, step: main1}
  - {activate: Urianger Augurelt, ability: 2}
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - expect: {Alice: {life: 22, battlefield: {Hill Giant: 1}}}
---
title: Two less makes a small Eldrazi free
players:
  Alice: {battlefield: [Eye of Ugin], hand: [Endless One]}
  Bob: {}
script:
  - {cast: Endless One, x: 2}
  - resolve: all
  - expect: {Endless One: {pt: 2/2}}
---
title: A minimum cost is paid on top of an alternative cost
players:
  Alice: {battlefield: [Trinisphere, 2 Wastes, Island], hand: [Divination]}
  Bob: {battlefield: [3 Wastes], hand: [Force of Will, Opt]}
script:
  - cast: Divination
  - {cast: Force of Will, targets: [Divination], by: Bob}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Bob: {tapped: 3, life: 19}, Alice: {hand: 0}}
---
title: Increases come before reductions
players:
  Alice: {battlefield: [6 Ornithopter, Island], hand: [Thoughtcast]}
  Bob: {battlefield: [Thalia, Guardian of Thraben, Sphere of Resistance]}
script:
  - cast: Thoughtcast
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: A reduction pays toward X
players:
  Alice: {battlefield: [Goblin Electromancer, Mountain], hand: [Blaze]}
  Bob: {}
script:
  - {cast: Blaze, targets: [Bob], x: 1}
  - resolve: all
  - expect: {Bob: {life: 19}}
---
title: Legends take off generic mana only
players:
  Alice:
    battlefield: [Isamaru, Hound of Konda, Thalia, Guardian of Thraben, Forest]
    hand: [Boseiju, Who Endures]
  Bob: {battlefield: [Sol Ring], library: [Taiga]}
script:
  - {activate: Boseiju, Who Endures, targets: [Sol Ring], ability: 2}
  - resolve: all
  - expect: {Bob: {battlefield: {Taiga: 1}, graveyard: 1}}
---
title: The named card's spells and abilities cost more, but not its mana
players:
  Alice: {battlefield: [2 Wastes, Plains], hand: [Anointed Peacekeeper]}
  Bob: {battlefield: [Mind Stone, 2 Wastes]}
script:
  - cast: Anointed Peacekeeper
  - choose: Mind Stone
  - resolve: all
  - {activate: Mind Stone, ability: 2, by: Bob, refused: true}
  - {activate: Mind Stone, ability: 1, by: Bob}
---
title: An optional cost that makes a spell cheaper lets it be cast
players:
  Alice: {battlefield: [5 Forest, Ornithopter], hand: [Hamlet Glutton]}
  Bob: {}
script:
  - cast: Hamlet Glutton
  - resolve: all
  - expect: {Alice: {life: 23, graveyard: {Ornithopter: 1}}}
---
title: One of two targets earns the discount
players:
  Alice: {battlefield: [2 Island, Ornithopter], hand: [This Town Ain't Big Enough]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: This Town Ain't Big Enough, targets: [Craw Wurm, Ornithopter]}
  - resolve: all
  - expect: {anyone: {hand: 2}}
---
title: Only the turn's first flier is cheaper
players:
  Alice: {battlefield: [Momo, Friendly Flier, 2 Wastes, 2 Island], hand: [2 Wind Drake]}
  Bob: {}
script:
  - cast: Wind Drake
  - resolve: all
  - {cast: Wind Drake, refused: true}
  - expect: {Alice: {tapped: 2}}
---
title: The dearest Elemental takes off its mana value
players:
  Alice: {battlefield: [Air Elemental, Grizzly Bears, 2 Wastes, 2 Island], hand: [Sunderflock]}
  Bob: {}
script:
  - cast: Sunderflock
  - resolve: all
  - expect: {Alice: {hand: {Grizzly Bears: 1}}}
---
title: Spells cost a colored mana more (601.2f)
players:
  Alice: {battlefield: [Alabaster Leech, Plains, Wastes], hand: [Savannah Lions, Plains]}
  Bob: {}
script:
  - {cast: Savannah Lions, refused: true}
  - play: Plains
  - cast: Savannah Lions
  - expect: {Alice: {tapped: {Plains: 2}}}
---
title: A reduction of colored mana only leaves the generic mana
players:
  Alice: {battlefield: [Edgewalker], hand: [Soul Warden, Venerable Monk], mana: C}
  Bob: {}
script:
  - cast: Soul Warden
  - resolve: all
  - expect: {Alice: {mana: C}}
  - {cast: Venerable Monk, refused: true}
---
title: Abilities cost less, but no less than one mana
players:
  Alice: {battlefield: [Heartstone, Shivan Dragon, Spectral Sailor], mana: UUUR}
  Bob: {}
script:
  - activate: Spectral Sailor
  - expect: {Alice: {mana: R}}
  - activate: Shivan Dragon
  - expect: {Alice: {mana: ""}}
---
title: A spell costs less at night
daytime: night
players:
  Alice: {hand: [Moonrager's Slash], mana: R}
  Bob: {}
script:
  - {cast: Moonrager's Slash, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 17}}
---
title: Reductions take only generic mana, after increases
cards:
  - {name: Cheap, cost: "{0}", type: Artifact, text: "Creature spells you cast cost {3} less to cast."}
  - {name: Dear, cost: "{0}", type: Artifact, text: "Creature spells cost {1} more to cast."}
players:
  Alice: {battlefield: [Cheap, Dear, Island], hand: [Fenland Adder], mana: G}
  Bob: {}
script:
  - cast: Fenland Adder
  - expect: {Alice: {tapped: 0, mana: ""}}

title: Each Beast of Ezuri's Predation fights a creature of its own
players:
  Alice: {battlefield: [8 Forest, Memnite], hand: [Ezuri's Predation]}
  Bob: {battlefield: [Grizzly Bears, Colossal Dreadmaw]}
  Carol: {battlefield: [Hill Giant]}
script:
  - cast: Ezuri's Predation
  - resolve: all
  - expect:
      Alice: {battlefield: {Beast: 2}}
      Bob: {graveyard: {Grizzly Bears: 1}}
      Carol: {battlefield: 0}
      Colossal Dreadmaw: {damage: 4}
      Memnite: {damage: 0}
---
title: The extra Beasts of a doubled Ezuri's Predation fight nothing
players:
  Alice: {battlefield: [8 Forest, Parallel Lives], hand: [Ezuri's Predation]}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - cast: Ezuri's Predation
  - resolve: all
  - expect: {Alice: {battlefield: {Beast: 1}}, Colossal Dreadmaw: {damage: 4}}
---
title: The fights of Ezuri's Predation are simultaneous
players:
  Alice: {battlefield: [8 Forest], hand: [Ezuri's Predation]}
  Bob: {life: 2, battlefield: [Vampire Nighthawk, Serra Avatar]}
script:
  - cast: Ezuri's Predation
  - resolve: all
  - expect: {Alice: {battlefield: {Beast: 1}}, Beast: {damage: 2}, Bob: {life: 4}}
---
title: Goblin Welder swaps an artifact for one in the same player's graveyard
players:
  Alice: {battlefield: [Goblin Welder], graveyard: [Mind Stone]}
  Bob: {battlefield: [Sol Ring], graveyard: [Memnite]}
script:
  - {activate: Goblin Welder, targets: [Sol Ring, Mind Stone], refused: true}
  - {activate: Goblin Welder, targets: [Sol Ring, Memnite]}
  - resolve: all
  - expect: {Bob: {battlefield: {Memnite: 1}, graveyard: {Sol Ring: 1}}}
---
title: Goblin Welder returns nothing if the artifact is gone
players:
  Alice: {battlefield: [Goblin Welder, Lotus Petal], graveyard: [Memnite]}
  Bob: {battlefield: [2 Mountain], hand: [Shatter]}
script:
  - {activate: Goblin Welder, targets: [Lotus Petal, Memnite]}
  - {cast: Shatter, by: Bob, targets: [Lotus Petal]}
  - resolve: all
  - expect: {Alice: {graveyard: {Memnite: 1, Lotus Petal: 1}}}
---
title: Goblin Welder sacrifices nothing if the card is gone
players:
  Alice: {battlefield: [Goblin Welder, Sol Ring], graveyard: [Memnite]}
  Bob: {battlefield: [Tormod's Crypt]}
script:
  - {activate: Goblin Welder, targets: [Sol Ring, Memnite]}
  - {activate: Tormod's Crypt, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {battlefield: {Sol Ring: 1}}}
---
title: The artifact that Goblin Welder sacrifices still affects how the other one enters
players:
  Alice: {battlefield: [Goblin Welder, Orb of Dreams], graveyard: [Sol Ring]}
  Bob: {}
script:
  - {activate: Goblin Welder, targets: [Orb of Dreams, Sol Ring]}
  - resolve: all
  - expect: {Sol Ring: {tapped: true}, Alice: {graveyard: {Orb of Dreams: 1}}}
---
title: Breach the Multiverse takes a card from each graveyard, milled or not, all at once
players:
  Alice:
    battlefield: [7 Swamp, Memnite]
    hand: [Breach the Multiverse]
    library: [Hill Giant, Gray Ogre]
  Bob: {library: [Grizzly Bears], graveyard: [Soul Warden]}
  Carol: {library: [Jace Beleren]}
  Dan: {}
script:
  - cast: Breach the Multiverse
  - resolve: all
  - choose: [Gray Ogre]
  - choose: [Soul Warden]
  - expect:
      Alice: {life: 21, battlefield: {Gray Ogre: 1, Soul Warden: 1, Jace Beleren: 1, Hill Giant: 0}}
      Dan: {graveyard: 10}
      Memnite: {is: [Phyrexian, Construct]}
      Soul Warden: {is: [Phyrexian, Human]}
      Jace Beleren: {is_not: [Phyrexian]}
---
title: Genesis Wave's permanents enter together, and all the other cards go to the graveyard
players:
  Alice:
    battlefield: [8 Forest]
    hand: [Genesis Wave]
    library: [Grizzly Bears, Soul Warden, Opt, Colossal Dreadmaw, Island, Memnite]
  Bob: {}
script:
  - {cast: Genesis Wave, x: 5}
  - resolve: all
  - {choose: [Colossal Dreadmaw], refused: true}
  - choose: [Grizzly Bears, Soul Warden]
  - expect: {Alice: {life: 21, library: 41, graveyard: {Opt: 1, Colossal Dreadmaw: 1, Island: 1}}}
---
title: An Aura that Genesis Wave can't put onto the battlefield goes to the graveyard
players:
  Alice: {battlefield: [5 Forest], hand: [Genesis Wave], library: [Rancor, Grizzly Bears]}
  Bob: {}
script:
  - {cast: Genesis Wave, x: 2}
  - resolve: all
  - choose: [Rancor, Grizzly Bears]
  - expect: {Alice: {library: 40, graveyard: {Rancor: 1}}, Grizzly Bears: {pt: 2/2}}
---
title: A card that is found in one of several searches is not found again
players:
  Alice:
    battlefield: [6 Forest, 3 Grizzly Bears]
    hand: [Doubling Chant]
    library: [2 Grizzly Bears]
  Bob: {}
script:
  - cast: Doubling Chant
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 5}, library: 40}}
---
title: What is chosen for each opponent is destroyed at once
players:
  Alice: {battlefield: [7 Plains], hand: [Highcliff Felidar]}
  Bob: {battlefield: [Blood Artist]}
  Carol: {battlefield: [Hill Giant, Memnite]}
script:
  - cast: Highcliff Felidar
  - resolve: 2
  - expect: {stack: [Blood Artist, Blood Artist], Carol: {graveyard: {Hill Giant: 1}}}
---
title: 608.2f Myriad's tokens enter together, and see one another
players:
  Alice: {battlefield: [{card: "Muddle, the Ever-Changing", as: Muddle}, Soul Warden, Mountain],
    hand: [Shock]}
  Bob: {}
  Carol: {}
  Dave: {}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - attack: {Muddle: Bob}
  - resolve: all
  - expect: {Alice: {life: 26}}
  - go_to: main2
  - expect: {Carol: {life: 19}, Dave: {life: 19}, Alice: {battlefield: 3}}
---
title: 608.2f Encore's tokens are one occurrence of one or more entering
players:
  Alice: {battlefield: ["Kambal, Profiteering Mayor", 4 Mountain], graveyard: [Impulsive Pilferer]}
  Bob: {}
  Carol: {}
script:
  - activate: Impulsive Pilferer
  - resolve: all
  - expect: {Alice: {life: 21}}
  - go_to: main2
  - expect: {Bob: {life: 18}, Carol: {life: 18}}
---
title: 608.2f Tokens for each of several creatures are one event to a replacement effect
players:
  Alice: {battlefield: [Peregrin Took, 2 Grizzly Bears, 4 Island], hand: [Curse of the Swine]}
  Bob: {}
script:
  - {cast: Curse of the Swine, x: 2, targets: [Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - expect: {Alice: {battlefield: {Boar Token: 2, Food Token: 1}}}
---
title: 608.2f The tokens that each player creates enter together
cards:
  - {name: Gift Giving, cost: "{0}", type: Sorcery, text: "Each opponent creates a Treasure token."}
players:
  Alice: {battlefield: [Forest, "Kambal, Profiteering Mayor"], hand: [Gift Giving]}
  Bob: {}
  Carol: {}
script:
  - cast: Gift Giving
  - resolve: 1
  - resolve: all
  - expect: {Alice: {battlefield: {Treasure Token: 2}}}
---
title: Life that is gained along with mana for each of several cards is one gain
players:
  Alice: {battlefield: [Ajani's Pridemate], hand: [Spoils of Evil], mana: BBB}
  Bob: {graveyard: [2 Grizzly Bears, Ornithopter]}
script:
  - {cast: Spoils of Evil, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 23, mana: CCC}, Ajani's Pridemate: {pt: 3/3}}
---
title: A Human and an artifact are exiled as one event
players:
  Alice: {battlefield: [{card: Fugitive of the Judoon, counters: {lore: 2}}, Elite Vanguard, Ornithopter, "Ranar the Ever-Watchful"]}
  Bob: {}
script:
  - resolve: all
  - {choose: yes}
  - expect: {Alice: {exile: 2, battlefield: 2}}
---
title: Two Humans are not a Human and an artifact
players:
  Alice: {battlefield: [{card: Fugitive of the Judoon, counters: {lore: 2}}, 2 Elite Vanguard]}
  Bob: {}
script:
  - resolve: all
  - {choose: yes, refused: true}
  - expect: {Alice: {exile: 0}}
---
title: The creatures that are not paid for are destroyed at once
players:
  Alice: {battlefield: [Giant Albatross, 2 Island]}
  Bob: {battlefield: [Zulaport Cutthroat, Scryb Sprites, Spidersilk Armor]}
script:
  - attack: [Giant Albatross]
  - block: {Zulaport Cutthroat: Giant Albatross, Scryb Sprites: Giant Albatross}
  - choose: yes
  - go_to: main2
  - expect: {Alice: {life: 18}, Bob: {graveyard: 2}}
---
title: Each player pays for some creatures, and then all the others are sacrificed at once
players:
  Alice: {mana: BB, battlefield: [Zulaport Cutthroat, Grizzly Bears], hand: [Killing Wave]}
  Bob: {battlefield: [Hill Giant, Gray Ogre]}
script:
  - {cast: Killing Wave, x: 1}
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 22, battlefield: 0}, Bob: {life: 17, battlefield: {Hill Giant: 1}}}
---
title: The tokens that are to attack each of the opponents enter at once
players:
  Alice: {mana: RRRRRRRRRR, battlefield: [Woodland Champion], hand: [Furygale Flocking]}
  Bob: {}
  Carol: {}
script:
  - cast: Furygale Flocking
  - resolve: 1
  - expect: {stack: 1, Alice: {battlefield: {Elemental: 4}}}
  - go_to: main2
  - expect: {Bob: {life: 14}, Carol: {life: 14}}
---
title: The lands that several players find for their exiled creatures enter together
cards:
  - {name: Surveyor's Post, type: Artifact, text: "Whenever one or more lands enter, you gain 1 life."}
players:
  Alice: {mana: WWWWWW, hand: [Winds of Abandon], battlefield: [Surveyor's Post]}
  Bob: {battlefield: [2 Grizzly Bears], library: [3 Forest]}
  Carol: {battlefield: [Hill Giant], library: [2 Island]}
script:
  - {cast: Winds of Abandon, with: overload}
  - resolve: all
  - expect: {Alice: {life: 21}, Bob: {tapped: {Forest: 2}}, Carol: {tapped: {Island: 1}}}

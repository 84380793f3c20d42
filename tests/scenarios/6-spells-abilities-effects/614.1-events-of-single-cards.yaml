title: 706.2 A roll of 6 makes a Treasure as well
players:
  Alice: {battlefield: ["Mr. House, President and CEO"], mana: CCCC}
  Bob: {}
script:
  - activate: Mr. House, President and CEO
  - choose: {roll: 6}
  - resolve: all
  - expect: {Robot: {pt: 3/3}, Treasure: {zone: battlefield}}
---
title: 201.5a The Equipment that grants the ability is the one sacrificed
players:
  Alice: {battlefield: ["Toggo, Goblin Weaponsmith"], hand: [Forest], mana: CC}
  Bob: {}
script:
  - play: Forest
  - resolve: all
  - {activate: Rock, targets: ["Toggo, Goblin Weaponsmith"]}
  - resolve: all
  - {activate: "Toggo, Goblin Weaponsmith", targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {battlefield: 2}}
---
title: 614.9 A granted ability redirects damage to its creature
players:
  Alice: {battlefield: [Hill Giant], hand: [Martyrdom, Shock], mana: WWWR}
  Bob: {}
script:
  - {cast: Martyrdom, targets: [Hill Giant]}
  - resolve: all
  - {activate: Hill Giant, targets: [Alice], by: Bob, refused: true}
  - {activate: Hill Giant, targets: [Alice]}
  - resolve: all
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 19}, Hill Giant: {damage: 1}}
---
title: 603.8 Another player's control of it triggers once
players:
  Alice: {hand: [Act of Treason], mana: RRR}
  Bob: {battlefield: [Bronze Bombshell]}
script:
  - {cast: Act of Treason, targets: [Bronze Bombshell]}
  - resolve: all
  - expect: {Alice: {life: 13}, Bob: {graveyard: {Bronze Bombshell: 1}}}
---
title: 115.1 One target was blocked by the other
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Wall of Stone, Island], hand: [Glyph of Delusion]}
script:
  - attack: [Hill Giant]
  - block: {Wall of Stone: Hill Giant}
  - go_to: main2
  - {cast: Glyph of Delusion, by: Bob}
  - resolve: all
  - expect: {Hill Giant: {counters: {glyph: 3}}}
  - go_to: {turn: 3, step: main1}
  - expect: {Hill Giant: {tapped: true, counters: {glyph: 2}}}
---
title: 614.5 A second draw is a discard and then a draw
players:
  Alice: {battlefield: [Chains of Mephistopheles], hand: [Reach Through Mists, Forest], library: [Island], mana: U}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Alice: {hand: {Island: 1}, graveyard: {Forest: 1, Reach Through Mists: 1}}}
---
title: 614.5 With no card to discard, the draw is a milling
players:
  Alice: {battlefield: [Chains of Mephistopheles], hand: [Reach Through Mists], library: [Island], mana: U}
  Bob: {}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: {Alice: {hand: 0, graveyard: {Island: 1, Reach Through Mists: 1}}}
---
title: 614.1a New damage heals the old
players:
  Alice: {hand: [2 Shock], mana: RR}
  Bob: {battlefield: ["Wolverine, Fierce Fighter"]}
script:
  - {cast: Shock, targets: ["Wolverine, Fierce Fighter"]}
  - resolve: all
  - {cast: Shock, targets: ["Wolverine, Fierce Fighter"]}
  - resolve: all
  - expect: {"Wolverine, Fierce Fighter": {damage: 2}}
---
title: 614.1a A card is drawn before conniving
players:
  Alice: {battlefield: ["Leader, Super-Genius"], library: [2 Island]}
  Bob: {}
script:
  - go_to: main2
  - expect: {Alice: {hand: {Island: 1}, graveyard: {Island: 1}}}
---
title: 614.1a A card returns in place of learning
players:
  Alice: {graveyard: [Retriever Phoenix], hand: [Pop Quiz], mana: UUU}
  Bob: {}
script:
  - cast: Pop Quiz
  - choose: yes
  - resolve: all
  - expect: {Retriever Phoenix: {zone: battlefield}}
---
title: 614.1a Combat damage becomes counters and milling
players:
  Alice: {battlefield: ["Szadek, Lord of Secrets"]}
  Bob: {library: [6 Island]}
script:
  - attack: ["Szadek, Lord of Secrets"]
  - go_to: main2
  - expect: {Bob: {life: 20, graveyard: {Island: 5}}, "Szadek, Lord of Secrets": {pt: 10/10}}
---
title: 613.1f It loses the ability that prevents damage
players:
  Alice: {hand: [2 Shock], mana: RRRRR}
  Bob: {battlefield: [Glittering Lion]}
script:
  - {cast: Shock, targets: [Glittering Lion]}
  - resolve: all
  - expect: {Glittering Lion: {damage: 0}}
  - activate: Glittering Lion
  - resolve: all
  - {cast: Shock, targets: [Glittering Lion]}
  - resolve: all
  - expect: {Glittering Lion: {zone: graveyard}}
---
title: 104.3 An emblem keeps its owner in the game while a Gideon stays
players:
  Alice: {battlefield: [Gideon of the Trials], life: 2, hand: [Shock], mana: R}
  Bob: {}
script:
  - {activate: Gideon of the Trials, ability: 3}
  - resolve: all
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - go_to: end
  - expect: {Alice: {life: 0}, Gideon of the Trials: {zone: battlefield}}
---
title: 201.2 A token returns the card that it names
players:
  Alice: {battlefield: ["Ozox, the Clattering King"], hand: [2 Shock], mana: RR}
  Bob: {}
script:
  - {cast: Shock, targets: ["Ozox, the Clattering King"]}
  - resolve: all
  - {cast: Shock, targets: [Jumblebones]}
  - resolve: all
  - expect: {Alice: {hand: {"Ozox, the Clattering King": 1}}}
---
title: 607.1 The player who lost life gains it back
players:
  Alice: {hand: [Laquatus's Champion, Lightning Bolt], mana: BBBBBBR}
  Bob: {}
script:
  - {cast: Laquatus's Champion}
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 14}}
  - {cast: Lightning Bolt, targets: [Laquatus's Champion]}
  - resolve: all
  - expect: {Bob: {life: 20}}
---
title: 607.1 The life lost on entering is gained on leaving
players:
  Alice: {hand: [Soulgorger Orgg, Unsummon], mana: RRRRRU}
  Bob: {}
script:
  - {cast: Soulgorger Orgg}
  - resolve: all
  - expect: {Alice: {life: 1}}
  - {cast: Unsummon, targets: [Soulgorger Orgg]}
  - resolve: all
  - expect: {Alice: {life: 20}}
---
title: 614.1a A countered spell is exiled and may be cast
players:
  Alice: {battlefield: [Guile], hand: [Shock, Counterspell], mana: RUU}
  Bob: {}
script:
  - {cast: Shock, targets: [Alice]}
  - {cast: Counterspell, targets: [Shock]}
  - choose: yes
  - choose: Bob
  - resolve: all
  - expect: {Bob: {life: 18}, Alice: {life: 20}}
---
title: 614.1a Another player pays to deny a draw
players:
  Alice: {battlefield: [Zur's Weirding], hand: [Reach Through Mists], library: [Island], mana: U}
  Bob: {}
script:
  - cast: Reach Through Mists
  - {choose: yes, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 18}, Island: {zone: graveyard}}
---
title: 615.1 Damage between creatures that share a color is prevented
players:
  Alice: {battlefield: [Well-Laid Plans, Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Runeclaw Bear, Centaur Courser]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - block: {Runeclaw Bear: Grizzly Bears, Centaur Courser: Hill Giant}
  - go_to: main2
  - expect: {Alice: {graveyard: {Hill Giant: 1}}, Bob: {graveyard: {Centaur Courser: 1}}}
---
title: 601.3 A spell can't share a color with the last one
players:
  Alice: {battlefield: [Mana Maze], hand: [2 Shock, Reach Through Mists], mana: RRU}
  Bob: {}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob], refused: true}
  - cast: Reach Through Mists
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 16}}
---
title: 603.2 Damage to itself is counted by who controlled the source
players:
  Alice: {hand: [Shock, Unsummon], library: [2 Island], mana: RU}
  Bob: {battlefield: ["Grothama, All-Devouring"]}
script:
  - {cast: Shock, targets: ["Grothama, All-Devouring"]}
  - resolve: all
  - {cast: Unsummon, targets: ["Grothama, All-Devouring"]}
  - resolve: all
  - expect: {Alice: {hand: {Island: 2}}, Bob: {hand: {"Grothama, All-Devouring": 1}}}
---
title: 615.13 Preventing damage from a red source gains life
players:
  Alice: {hand: [Shock, Samite Ministration], mana: RWW}
  Bob: {}
script:
  - {cast: Shock, targets: [Alice]}
  - cast: Samite Ministration
  - choose: Shock
  - resolve: all
  - expect: {Alice: {life: 22}}
---
title: 614.1a Counters come off in place of untapping
players:
  Alice: {battlefield: [Freyalise's Winds, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Grizzly Bears]
  - go_to: {turn: 3, step: main1}
  - expect: {Grizzly Bears: {tapped: true, counters: {}}}
  - go_to: {turn: 5, step: main1}
  - expect: {Grizzly Bears: {tapped: false}}
---
title: 508.1c A blocked creature can't attack in its controller's next turn
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Wall of Dust]}
script:
  - attack: [Grizzly Bears]
  - block: {Wall of Dust: Grizzly Bears}
  - go_to: {turn: 3, step: main1}
  - {attack: [Grizzly Bears], refused: true}
  - go_to: {turn: 5, step: main1}
  - attack: [Grizzly Bears]
  - expect: {Grizzly Bears: {tapped: true}}
---
title: 603.2 Only instants after the first trigger it
players:
  Alice: {hand: [3 Shock], mana: RRR}
  Bob: {battlefield: [Ichneumon Druid]}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 20}}
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: {Alice: {life: 12}}
---
title: 614.15 With delirium a creature and a planeswalker are sacrificed
players:
  Alice: {hand: [To the Slaughter], graveyard: [Forest, Shock, Ornithopter], mana: BBB}
  Bob: {battlefield: [Grizzly Bears, Jace Beleren]}
script:
  - {cast: To the Slaughter, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {battlefield: 0}}
---
title: 603.2 It deals damage each upkeep to those that it has damaged
players:
  Alice: {battlefield: [The Fallen]}
  Bob: {}
script:
  - attack: [The Fallen]
  - go_to: {turn: 3, step: main1}
  - expect: {Bob: {life: 17}}
---
title: 509.3 The weaker of attacker and blocker is destroyed
players:
  Alice: {battlefield: [No Quarter, Hill Giant]}
  Bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Hill Giant]
  - block: {Wall of Stone: Hill Giant}
  - resolve: all
  - expect: {Wall of Stone: {zone: graveyard}, Hill Giant: {zone: battlefield}}
---
title: 615.7 Mana that is paid prevents as much of the damage
players:
  Alice: {battlefield: [{card: Errant Minion, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Grizzly Bears, Forest]}
script:
  - go_to: {turn: 2, step: upkeep}
  - {choose: 1, by: Bob}
  - resolve: all
  - expect: {Bob: {life: 19}}
